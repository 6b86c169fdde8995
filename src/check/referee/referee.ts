import type { Result } from "../../base/result.js";
import type { Fact, Moment, Shown } from "../../core/capabilities/referee.js";
import type { Words } from "../../programs/template.js";
import type { Fit } from "./fits.js";
import type { Deal, Group, Rulebook } from "./rulebook.js";

/** A name that a dialogue may capture: how it is read, and what the rules have for it. */
export interface Field extends Pick<Fact, "title" | "isAnswer" | "width"> {
  readonly name: string;
  /** Whether it changes in the course of a match. */
  readonly changes?: boolean;
  /** Whether it is words that are there or not. */
  readonly isFlag?: boolean;
  readonly isPlayer?: boolean;
  /** Its values, if they are few and have names. */
  readonly values?: readonly string[];
  /** `before` is a position from before the reply, unless that is the opening. */
  read(captures: readonly string[], before?: Moment): Result<Shown, string>;
  /** What may rightly be shown, for each habit that a program can have. */
  expected(fit: Fit): readonly (Shown | undefined)[];
  agrees(expected: Shown, shown: Shown): boolean;
  say(value: Shown): string;
}

/** What the names in braces stand for. */
export interface Wording {
  readonly ofMove: (move: unknown, moment: Moment) => Words;
  readonly ofSetup: (deal: Deal) => Words;
  /** Whether what the dialogue types for `NONSENSE` differs from a move. */
  readonly typesNonsense: boolean;
  readonly moveWords: readonly string[];
  readonly setupWords: readonly string[];
}

/** A game's rules, with all that it takes to hold one dialogue's program to them. */
export interface Referee extends Rulebook, Wording {
  readonly groups: readonly Group[];
  /** All that can be captured, and those of them that the dialogue does capture. */
  readonly fields: readonly Field[];
  readonly captured: readonly Field[];
  readonly knowsRefusals: boolean;
  /** The options whose values the opening gives, and those that may have any value. */
  readonly announced: readonly Field[];
  readonly open: readonly string[];
  /** Whether any player may turn out to be in seat 0. */
  readonly rotates: boolean;
  /** Whether the game has a secret. */
  readonly isHidden: boolean;
  /** Whether the program draws its deal for itself. */
  readonly isBlind: boolean;
  /** Whether its secrets are few enough to list, or it has a search for them. */
  readonly canSearch: boolean;
  readonly anyDeal: Deal;
}

/** Whether the program keeps a secret of its own choosing. */
export function keepsSecret({ isBlind, isHidden }: Referee): boolean {
  return isBlind && isHidden;
}

export function fieldFor({ captured }: Referee, name: string): Field | undefined {
  return captured.find((field) => field.name === name);
}

/** Whether the rules have a value for a field, if the match went this way. */
export function isJudged(field: Field, fit: Fit): boolean {
  return field.expected(fit).some((right) => right !== undefined);
}

/** Programs write in either case. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || String(one).toLowerCase() === String(other).toLowerCase();
}
