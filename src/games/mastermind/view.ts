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
  return game.status === "IN_PROGRESS" ? withoutSecret(game) : reveal(game);
}

export function reveal(game: StartedGame): MastermindView {
  return { ...withoutSecret(game), secret: game.secret };
}

function withoutSecret(game: StartedGame): MastermindView {
  const { secret, totalAttempts, availablePegs, distinct } = game;
  const guesses = game.guesses.map(({ code, feedback }) => ({ code, feedback: feedback.pegs }));
  return { secretLength: secret.length, totalAttempts, availablePegs, distinct, guesses };
}

/** Every code that may be guessed, lowest first. There can be 36^16, so they come one by one. */
export function* allCodes({
  secretLength,
  availablePegs,
  distinct,
}: Pick<MastermindView, "secretLength" | "availablePegs" | "distinct">): Iterable<Code> {
  // A tree search lists 10,000 at each step, and nested generators would take ten times as long.
  const code: Peg[] = [];
  const laid: number[] = [];
  const isTaken = availablePegs.map(() => false);
  for (let next = 0; next < availablePegs.length || laid.length > 0; next++) {
    if (next === availablePegs.length) {
      next = laid.pop()!;
      isTaken[next] = false;
    } else if (!isTaken[next]) {
      code[laid.length] = availablePegs[next]!;
      if (laid.length + 1 >= secretLength) yield code.slice();
      else {
        laid.push(next);
        isTaken[next] = distinct;
        next = -1;
      }
    }
  }
}
