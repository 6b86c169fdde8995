import { err, ok, type Result } from "turnwise";
import { count, listOf, quote } from "turnwise/base";
import { allOf } from "../../../base/result.js";
import { readCount, type Spending } from "../../../check/dialogue/attempt-limit.js";
import { latest, type ProgramReply } from "../../../core/referee.js";
import { hasRepeats } from "../score.js";
import type { Code, Peg } from "../values.js";
import type { Clue } from "./fitting.js";
import { RULE, type MastermindTable } from "./table.js";

export interface MastermindTurn extends Spending {
  readonly guess?: Code;
  /** Whether the rules call for the guess to be scored. */
  readonly isLegal: boolean;
  readonly isRefusal: boolean;
  readonly clue?: Clue;
  /** The clue without the parts that were only assumed. */
  readonly seen?: Clue;
  /** The number that the program gives its first attempt, once it has shown one. */
  readonly firstNumber?: number;
  readonly revealed?: Code;
}

type Score = Omit<Clue, "guess">;

export const SCORE_PARTS = ["black", "white", "total"] as const;

export const showCode = (code: Code): string => code.join(" ");
export const isSameCode = (a: Code, b?: Code): boolean => a.join() === b?.join();

export function showScore({ black, white, total }: Score): string {
  const parts = Object.entries({ black, white, "in all": total });
  return listOf(
    parts.flatMap(([name, amount]) => (amount === undefined ? [] : `${amount} ${name}`)),
    "and",
  );
}

/** The rule that makes a guess other than ordinary, if one does. */
export function oddityOf(
  table: MastermindTable,
  turns: readonly MastermindTurn[],
  guess: Code,
): string | undefined {
  const { length, availablePegs } = table.board;
  if (guess.length !== length) return RULE.wrongLength;
  if (guess.some((peg) => !availablePegs.includes(peg))) return RULE.unknownPegs;
  if (table.options.distinct === true && hasRepeats(guess)) return RULE.distinct;
  return turns.some((turn) => isSameCode(guess, turn.guess)) ? RULE.repeatedGuesses : undefined;
}

export function attemptsUsed(turns: readonly MastermindTurn[]): number {
  return turns.reduce((sum, { cost }) => sum + cost[0], 0);
}

export function readTurn(
  table: MastermindTable,
  turns: readonly MastermindTurn[],
  guess: Code | undefined,
  reply: ProgramReply,
): Result<MastermindTurn, string> {
  const { outcome, isRefusal } = reply;
  const counts = allOf({ left: readCount(reply, "left"), next: readCount(reply, "attempt") });
  if (!counts.ok) return counts;
  const { left, next } = counts.value;
  // Programs count from 0 or from 1, and to number the guess just made is to count from 0.
  const firstNumber =
    turns.at(-1)?.firstNumber ?? (next === undefined ? undefined : Number(next !== turns.length));
  const spent = outcome === undefined && next !== undefined ? next - firstNumber! : undefined;
  const shown = [
    left === undefined ? [] : `${count(left, "attempt")} left`,
    spent === undefined ? [] : `the attempt is numbered ${next}`,
    outcome === undefined ? [] : `the game is ${outcome}`,
  ].flat();
  const common = { left, spent, firstNumber, outcome, isRefusal };
  if (guess === undefined)
    return ok({
      ...common,
      cost: [0, 0],
      isLegal: false,
      says: `At the start: ${shown.join("; ")}.`,
    });

  const oddity = oddityOf(table, turns, guess);
  const isRepeat = oddity === RULE.repeatedGuesses;
  const isLegal = oddity === undefined || (isRepeat && table.options.repeats !== "free");
  const cost = Number(isLegal || (!isRepeat && table.options.malformed === "costs"));
  const score = isRefusal ? ok(undefined) : readScore(table, reply);
  if (!score.ok) return score;
  const isUnderstood = score.value !== undefined || isRefusal || outcome !== undefined;
  if (!isUnderstood && (isLegal || table.knowsRefusals))
    return err(`No pattern finds ${isLegal ? "a whole score" : "a refusal"} in the reply.`);
  const revealed = readSecret(table, outcome && latest(reply, "secret"));
  if (!revealed.ok) return revealed;

  const clue = score.value && { guess, ...score.value };
  const answer = isRefusal ? ["refused"] : score.value ? [showScore(score.value)] : [];
  return ok({
    ...common,
    guess,
    oddity,
    isLegal,
    cost: [cost, cost],
    clue,
    seen: clue && withoutAssumed(clue, reply),
    revealed: revealed.value,
    says: `Guess ${turns.length}, ${showCode(guess)}: ${[...answer, ...shown].join("; ") || "no score"}.`,
  });
}

function withoutAssumed(clue: Clue, { assumed }: ProgramReply): Clue {
  if (assumed.includes("marks")) return { guess: clue.guess };
  return assumed.reduce((rest, part) => ({ ...rest, [part]: undefined }), clue);
}

/** One mark may be part of the other, as "right" is of "nearly right": the longer goes first. */
function timesIn(marks: string, mark?: string, other?: string): number | undefined {
  if (mark === undefined) return undefined;
  const pieces = other?.includes(mark) ? marks.split(other) : [marks];
  return pieces.reduce((sum, piece) => sum + piece.split(mark).length - 1, 0);
}

/** Half a score is none: the other half may be there in words that no pattern fits. */
function readScore(
  { spelling, captured }: MastermindTable,
  reply: ProgramReply,
): Result<Score | undefined, string> {
  const marks = latest(reply, "marks");
  if (marks !== undefined) {
    const { black, white } = spelling;
    return ok({ black: timesIn(marks, black, white), white: timesIn(marks, white, black) });
  }
  const score = allOf({
    black: readCount(reply, "black"),
    white: readCount(reply, "white"),
    total: readCount(reply, "total"),
  });
  if (!score.ok) return score;
  const wanted = SCORE_PARTS.filter((part) => captured.has(part));
  const isWhole = wanted.length > 0 && wanted.every((part) => score.value[part] !== undefined);
  return ok(isWhole ? score.value : undefined);
}

/** Reads pegs in any case and punctuation, by name or by initial. A stranger is kept as it is. */
function readSecret({ board }: MastermindTable, text?: string): Result<Code | undefined, string> {
  if (text === undefined) return ok(undefined);
  const { length, availablePegs } = board;
  const isPart = (character: string): boolean =>
    /[\p{L}\p{M}\p{N}]/u.test(character) || availablePegs.some((peg) => peg.includes(character));
  const spaced = Array.from(text, (character) => (isPart(character) ? character : " ")).join("");
  const words = spaced.split(" ").filter((word) => word !== "");
  const names = words.length === length ? words : Array.from(words.join(""));
  const code = names.map((name) => pegNamed(name, availablePegs) ?? name);
  // Among numbered pegs any number is meant as one. Other strangers alone may be any words at all.
  const areNumbers = [...code, ...availablePegs].every((peg) => /^\d+$/.test(peg));
  if (code.length === length && (areNumbers || code.some((peg) => availablePegs.includes(peg))))
    return ok(code);
  return err(`secret captured ${quote(text)}, which does not read as ${count(length, "peg")}.`);
}

function pegNamed(name: string, pegs: readonly Peg[]): Peg | undefined {
  if (pegs.includes(name)) return name;
  if (/\d/.test(name)) return undefined;
  const word = name.toLowerCase();
  const near = pegs.filter(
    (peg) => peg.toLowerCase().startsWith(word) || word.startsWith(peg.toLowerCase()),
  );
  return near.length === 1 ? near[0] : near.find((peg) => peg.toLowerCase() === word);
}
