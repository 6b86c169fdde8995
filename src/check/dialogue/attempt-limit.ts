import * as z from "zod";
import { count, quote } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import {
  BASIC_RULE,
  type Fault,
  latest,
  type ProgramReply,
  type Ruling,
} from "../../core/referee.js";

/** The rule on how many lives or attempts there are. */
export const LAST_ATTEMPT = "last-attempt";
/** A program that lets this many attempts be used without a loss is taken to have no limit. */
export const AS_GOOD_AS_UNLIMITED = 16;

export const limit = z.union(
  [z.int(), z.literal("unlimited")],
  'it must be a whole number or "unlimited"',
);

/** The lives or attempts that a player starts with. */
export interface AttemptLimit {
  /** It may be `Infinity`. */
  readonly total: number;
  readonly noun: readonly [one: string, many: string];
  /** What to say if the program seems to have another total. */
  readonly hint: string;
}

/** What one turn says about the attempt limit. */
export interface Spending {
  /** A range, because it may be unknown whether a guess was a miss. */
  readonly cost: readonly [least: number, most: number];
  readonly left?: number;
  readonly spent?: number;
  readonly outcome?: ProgramReply["outcome"];
  /** The rule that sets the cost, if the move was not an ordinary one. */
  readonly oddity?: string;
  readonly says: string;
}

/** A count that a reply shows as a number, or as one mark repeated. */
export function readCount(reply: ProgramReply, name: string): Result<number | undefined, string> {
  const text = latest(reply, name)?.normalize("NFKC");
  if (text === undefined) return ok(undefined);
  if (/^\s*-?\d{1,9}\s*$/.test(text)) return ok(Number(text));
  const marks = Array.from(text.replace(/[\s,\p{M}]/gu, ""));
  if (new Set(marks).size <= 1) return ok(marks.length);
  return err(`${name} captured ${quote(text)}, which is neither a number nor one mark repeated.`);
}

/**
 * Checks the counts that a program shows, and when it declares a loss, against the moves' costs.
 */
export function audit(attemptLimit: AttemptLimit, turns: readonly Spending[]): Ruling {
  const { noun, hint } = attemptLimit;
  const amount = (number: number): string => count(number, ...noun);
  const faults: Fault[] = [];
  const tested: string[] = [];
  // A wrong total is one fault. We go on with the program's own total, so that the cost of each
  // move is judged separately.
  const total = attemptLimit.total === Infinity ? Infinity : (turns[0]?.left ?? attemptLimit.total);
  if (total !== attemptLimit.total) {
    const message = `The game starts with ${amount(total)}, but should with ${attemptLimit.total}.`;
    faults.push({ rule: LAST_ATTEMPT, turn: 0, message, replies: [turns[0]!.says], hint });
  }

  let [least, most] = [0, 0];
  /** The turns since the count was last seen to be right. */
  let unconfirmed: Spending[] = [];
  for (const [turn, spending] of turns.entries()) {
    const { cost, left, outcome } = spending;
    if (outcome === "won") break;
    [least, most] = [least + cost[0], most + cost[1]];
    unconfirmed.push(spending);
    const spent = left === undefined || total === Infinity ? spending.spent : total - left;
    const oddities = unconfirmed.flatMap(({ oddity }) => oddity ?? []);

    const broken = (plain: string, message: string, isOverdue?: boolean): Ruling => {
      const [rule = plain] = oddities;
      const unless = [BASIC_RULE, plain].filter((other) => other !== rule);
      const replies = unconfirmed
        .filter(
          (each, index) => each.oddity || each.cost[1] > 0 || index === unconfirmed.length - 1,
        )
        .map(({ says }) => says);
      const fault = { rule, unless, turn, message, replies, isOverdue };
      return { faults: [...faults, rule === LAST_ATTEMPT ? { ...fault, hint } : fault], tested };
    };

    if (spent !== undefined) {
      if (spent < least || spent > most) {
        const due = spent < least ? least : most;
        const message =
          left === undefined
            ? `It counts ${amount(spent)} as used, but that should be ${due}.`
            : `It shows ${amount(left)} left, but that should be ${total - due}.`;
        return broken(outcome === "lost" ? LAST_ATTEMPT : BASIC_RULE, message);
      }
      [least, most] = [spent, spent];
      tested.push(...oddities.splice(0));
      unconfirmed = [{ ...spending, oddity: undefined }];
    }
    if (outcome === "lost" && most < total) {
      const allowed = total === Infinity ? "there is no limit" : `${total} are allowed`;
      return broken(LAST_ATTEMPT, `The game is lost with ${amount(most)} used, but ${allowed}.`);
    }
    if (outcome === undefined && least >= total) {
      const message = `The game should be lost, with ${amount(total)} used, but it goes on.`;
      return broken(LAST_ATTEMPT, message, true);
    }
    if (total === Infinity ? least >= AS_GOOD_AS_UNLIMITED : least === total)
      tested.push(LAST_ATTEMPT, ...(total === Infinity ? [] : oddities));
  }
  return { faults, tested };
}
