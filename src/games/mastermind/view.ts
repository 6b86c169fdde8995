import type { StartedGame } from "./state.js";
import type { Code, KeyPeg, Peg } from "./values.js";

/** What the player sees. The secret is added once the game is over. */
export interface MastermindView {
  readonly secretLength: number;
  readonly totalAttempts: number;
  readonly availablePegs: readonly Peg[];
  readonly distinct: boolean;
  readonly guesses: readonly { readonly code: Code; readonly feedback: readonly KeyPeg[] }[];
  readonly secret?: Code;
}

export function viewOf(game: StartedGame): MastermindView {
  const { secret, totalAttempts, availablePegs, distinct } = game;
  const guesses = game.guesses.map(({ code, feedback }) => ({ code, feedback: feedback.pegs }));
  const view = { secretLength: secret.length, totalAttempts, availablePegs, distinct, guesses };
  return game.status === "IN_PROGRESS" ? view : { ...view, secret };
}

/** Every code that may be guessed, lowest first. There can be 36^16, so they come one by one. */
export function* allCodes(
  board: Pick<MastermindView, "secretLength" | "availablePegs" | "distinct">,
  prefix: Code = [],
): Iterable<Code> {
  if (prefix.length === board.secretLength) {
    yield prefix;
    return;
  }
  for (const peg of board.availablePegs) {
    if (!(board.distinct && prefix.includes(peg))) yield* allCodes(board, [...prefix, peg]);
  }
}
