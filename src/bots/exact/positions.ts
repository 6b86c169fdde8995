import { count, grouped, quote } from "../../base/phrases.js";
import { fitting } from "../../core/capabilities/variants.js";
import type { Game } from "../../core/game.js";
import type { Seat, Status } from "../../core/vocabulary.js";
import { type Possibility, possibilities, TooManyOutcomes } from "../chance.js";
import { type Digest, digest } from "../digest.js";
import { listedMoves, MOST_MOVES, stateAfter } from "../moves.js";
import { noChance } from "../unsuited.js";
import { Stopped, notCovered } from "./obstacles.js";

/** The most moves of one position, and outcomes of one move, that are ever listed. */
const MOST_BRANCHES = 1_000_000;

export const TOO_MANY_SEATS: string = "has more than two seats";
export const SECRETS: string =
  "may have secrets. A game whose view is its whole state says so with `sample: hidesNothing`";

/** The rules, as an exact search asks them. Each throws `Stopped` for a game that cannot be solved. */
export interface Positions {
  statusOf(state: unknown): Status;
  movesOf(state: unknown, seat: Seat): readonly unknown[];
  /** In the game's own order, if it has one. */
  orderedMovesOf(state: unknown, seat: Seat): readonly unknown[];
  readonly hasOrder: boolean;
  /** It throws `Unsuited` for a move with chance. */
  stateAfter(state: unknown, seat: Seat, move: unknown): unknown;
  outcomesOf(state: unknown, seat: Seat, move: unknown): Iterable<Possibility<unknown>>;
  digestOf(state: unknown): Digest;
  /** Whether that is the digest of the game's key, and so does not tell the size of the state. */
  readonly hasKey: boolean;
}

export function positionsOf(game: Game, maxStates: number): Positions {
  const [mostMoves, digestOf] = [mostMovesFor(maxStates), digestsOf(game)];

  function movesOf(state: unknown, seat: Seat): readonly unknown[] {
    const moves = listedMoves(game, game.view(state, seat), seat, mostMoves + 1);
    if (moves.length <= mostMoves) return moves;
    if (mostMoves < MOST_BRANCHES) throw new Stopped({ type: "maxStates" });
    throw notCovered(`lists more than ${grouped(MOST_BRANCHES)} moves in one position`);
  }

  return {
    statusOf(state) {
      const status = game.status(state);
      const { toMove, outcomes } = status;
      if (toMove ? toMove[0]! > 1 : outcomes.length > 2) throw notCovered(TOO_MANY_SEATS);
      if (toMove && toMove.length > 1) throw notCovered("has seats that move at once");
      return status;
    },

    movesOf,
    orderedMovesOf(state, seat) {
      const moves = movesOf(state, seat);
      const ordered = game.order ? game.order(moves, state) : moves;
      if (ordered?.length === moves.length) return ordered;
      throw new TypeError(
        `order must give all ${count(moves.length, "move")} that it was given, not ${quote(ordered)}.`,
      );
    },
    hasOrder: game.order !== undefined,
    stateAfter: (state, seat, move) => stateAfter(game, state, seat, move, noChance),

    *outcomesOf(state, seat, move) {
      try {
        yield* possibilities(
          (random) => stateAfter(game, state, seat, move, random),
          MOST_BRANCHES,
        );
      } catch (thrown) {
        if (!(thrown instanceof TooManyOutcomes)) throw thrown;
        throw notCovered(`has a move whose chance can fall in over ${grouped(MOST_BRANCHES)} ways`);
      }
    },

    digestOf,
    hasKey: digestOf !== digest,
  };
}

/** A list of moves may be endless, so the limit on states also caps the moves of one position. */
export function mostMovesFor(maxStates: number): number {
  return Math.min(MOST_BRANCHES, Math.max(MOST_MOVES, maxStates));
}

export function digestsOf(game: Game): (state: unknown) => Digest {
  const key = fitting(game, "key");
  if (key === undefined) return digest;
  return (state) => {
    const given = key(state);
    // A forgotten `return` would make all positions one.
    if (given === undefined) throw new TypeError("key must give text or a number, not nothing.");
    return digest(given);
  };
}
