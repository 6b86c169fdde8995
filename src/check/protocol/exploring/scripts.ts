// A line as the plain data of a report, and back again.
import { count } from "../../../base/phrases.js";
import { orThrow } from "../../../base/result.js";
import { validate } from "../../../base/validate.js";
import type { Script } from "../../../core/capabilities/trials.js";
import type { Game } from "../../../core/game.js";
import { type Match, matchFromSetup } from "../../../core/match/match.js";
import { readOptions } from "../../../core/options.js";
import { dealsItself } from "../../../programs/protocol-game.js";
import {
  begin,
  follow,
  type Line,
  type Oracle,
  partsOf,
  type SeatMove,
  startOf,
} from "../oracle.js";
import { misfit } from "../subjects/chance.js";

export function scriptOf({ game, protocol }: Oracle, line: Line): Script {
  const { start, moves } = partsOf(line);
  const { setup, seats } = start.match.header;
  const isComplete = seatsOf(game, setup) === seats;
  const hasChance = moves.some(({ chance }) => chance?.length);
  return {
    ...(isComplete ? { options: setup } : { options: start.options, setup }),
    moves: moves.map(({ move }) => move),
    ...(protocol === 2 && { movers: moves.map(({ seat }) => seat!) }),
    ...(hasChance && { chance: moves.map(({ chance }) => chance!) }),
  };
}

export function seatMovesOf({ moves, movers, chance }: Script): SeatMove[] {
  return moves.map((move, index) => ({ seat: movers?.[index], move, chance: chance?.[index] }));
}

/** The line of a script that a user gave. It throws if that cannot be played as it stands. */
export function lineOf(oracle: Oracle, script: Script): Line {
  const start = dealtStart(oracle, script);
  const moves = script.moves.map((move, index) =>
    orThrow(validate(oracle.game.move, move, `moves[${index}]`)),
  );
  for (const name of ["movers", "chance"] as const) {
    const { length } = script[name] ?? moves;
    if (length !== moves.length)
      throw new RangeError(
        `${name} must have one item for each move: ${moves.length}, not ${length}.`,
      );
  }
  const { seats } = start.match.header;
  const stranger = script.movers?.find((seat) => !(seat >= 0 && seat < seats));
  if (stranger !== undefined)
    throw new RangeError(`There is no seat ${stranger}: the seats are 0 to ${seats - 1}.`);

  const line = follow(oracle, start, seatMovesOf({ ...script, moves }))!;
  if (line.length < moves.length) {
    throw new RangeError(
      `The game is over after ${line.length} of those ${count(moves.length, "move")}.`,
    );
  }
  for (const [index, { chance = [] }] of partsOf(line).moves.entries()) {
    const fault = script.chance && misfit(script.chance[index]!, chance);
    if (fault !== undefined) throw new RangeError(`chance[${index}]${fault}`);
  }
  return line;
}

/** The start of a script's options, with its own deal if it has one. */
function dealtStart(oracle: Oracle, script: Script): Line {
  const start = orThrow(begin(oracle, script.options));
  if (script.setup === undefined) return start;
  const match = matchWith(oracle.game, start.match.header.seats, script.setup);
  return startOf(oracle, script.options, match);
}

/** The start of a deal that a user gave. Only a setup that is its options completed tells its seats. */
export function matchWith(game: Game, seats: number, given: unknown): Match {
  const setup = game.setup ? orThrow(validate(game.setup, given, "setup")) : given;
  const own = seatsOf(game, setup) ?? seats;
  if (own !== seats) throw new RangeError(`That setup is for ${count(own, "seat")}, not ${seats}.`);
  return matchFromSetup(game, seats, setup);
}

function seatsOf(game: Game, setup: unknown): number | undefined {
  const asOptions = readOptions(game.options, setup);
  return asOptions.ok && dealsItself(game, setup) ? game.seats(asOptions.value) : undefined;
}
