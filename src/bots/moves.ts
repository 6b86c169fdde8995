import { isList } from "../base/json.js";
import type { Random } from "../base/random.js";
import { take } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { evolved } from "../core/match/apply.js";
import { decided } from "../core/rule-results.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";

/** A list of moves can be all but endless, so bots choose among its first ones. */
export const MOST_MOVES = 10_000;

export function listedMoves<T extends GameTypes>(
  game: Game<T>,
  view: T["view"],
  seat: Seat,
  most: number = MOST_MOVES,
): readonly T["move"][] {
  const all = game.moves(view, seat);
  const moves = isList(all) && all.length <= most ? all : take(all, most);
  if (moves.length === 0)
    throw new RangeError(`${game.name} lists no move for seat ${seat}, which is to move.`);
  return moves;
}

/**
 * The state after a listed move. It calls the rules directly, as it needs none of a match's checks.
 */
export function stateAfter<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  seat: Seat,
  move: T["move"],
  random: Random,
): T["state"] {
  const events = decided(game.decide(state, move, { seat, random }));
  if (!events.ok)
    throw new RangeError(`${game.name} lists a move that it then refuses: ${events.error.message}`);
  return evolved(game, state, events.value);
}

/** A search needs states, and a bot has only a view. */
export function samplerOf<T extends GameTypes>(
  game: Game<T>,
  bot: string,
): NonNullable<Game<T>["sample"]> {
  if (game.sample !== undefined) return (view, seat, random) => game.sample!(view, seat, random);
  throw new TypeError(
    `The ${bot} bot needs the sample capability, which ${game.name} lacks. If its view is its whole state, add \`sample: hidesNothing\`.`,
  );
}
