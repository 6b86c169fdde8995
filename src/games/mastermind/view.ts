import { type HouseRules, houseRulesOf, isRefusedRepeat, mayLead } from "./house-rules.js";
import type { StartedGame } from "./model/state.js";
import type { Code, KeyPeg, Peg } from "./model/values.js";

/** What the player sees. The secret is added once the game is over. */
export interface MastermindView extends HouseRules {
  readonly secretLength: number;
  readonly totalAttempts: number;
  readonly availablePegs: readonly Peg[];
  readonly distinct: boolean;
  /** Those that were scored. */
  readonly guesses: readonly { readonly code: Code; readonly feedback: readonly KeyPeg[] }[];
  /** The attempts, numbered from 1, that malformed guesses used. It is absent until there is one. */
  readonly wasted?: readonly number[];
  readonly secret?: Code;
}

/** All that decides which codes there are. */
export type CodeSpace = Pick<
  MastermindView,
  "secretLength" | "availablePegs" | "distinct" | "distinctSecret" | "leadingZero"
>;

/** A scored guess, or `undefined` for a wasted attempt. */
export type Attempt = MastermindView["guesses"][number] | undefined;

export function viewOf(game: StartedGame): MastermindView {
  return game.status === "IN_PROGRESS" ? withoutSecret(game) : reveal(game);
}

export function reveal(game: StartedGame): MastermindView {
  return { ...withoutSecret(game), secret: game.secret };
}

function withoutSecret(game: StartedGame): MastermindView {
  const { secret, totalAttempts, availablePegs, distinct } = game;
  const guesses: NonNullable<Attempt>[] = [];
  const wasted: number[] = [];
  for (const [index, guess] of game.guesses.entries()) {
    if (guess.wasted) wasted.push(index + 1);
    else guesses.push({ code: guess.code, feedback: guess.feedback.pegs });
  }
  return {
    secretLength: secret.length,
    totalAttempts,
    availablePegs,
    distinct,
    ...houseRulesOf(game),
    guesses,
    ...(wasted.length > 0 && { wasted }),
  };
}

export function attemptsUsed({ guesses, wasted = [] }: MastermindView): number {
  return guesses.length + wasted.length;
}

/** Those that were used, in order. */
export function attemptsOf({ guesses, wasted = [] }: MastermindView): Attempt[] {
  const attempts: Attempt[] = [...guesses];
  for (const number of wasted) attempts.splice(number - 1, 0, undefined);
  return attempts;
}

/** The guesses that would be scored now, lowest first. */
export function allowedGuesses(view: MastermindView): Iterable<Code> {
  return view.repeats === undefined ? allCodes(view) : newCodes(view);
}

function* newCodes(view: MastermindView): Iterable<Code> {
  for (const code of allCodes(view)) if (!isRefusedRepeat(view, code)) yield code;
}

/** Every code of a board, lowest first. There can be 36^16, so they come one by one. */
export function* allCodes(board: CodeSpace): Iterable<Code> {
  const { secretLength, availablePegs, distinct } = board;
  // A tree search lists 10,000 at each step, and nested generators would take ten times as long.
  const code: Peg[] = [];
  const laid: number[] = [];
  const isTaken = availablePegs.map(() => false);
  for (let next = 0; next < availablePegs.length || laid.length > 0; next++) {
    if (next === availablePegs.length) {
      next = laid.pop()!;
      isTaken[next] = false;
    } else if (!isTaken[next] && (laid.length > 0 || mayLead(board, availablePegs[next]))) {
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
