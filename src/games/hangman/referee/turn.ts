import { err, ok, type Result } from "turnwise";
import { count, quote } from "turnwise/base";
import { allOf } from "../../../base/result.js";
import { readCount, type Spending } from "../../../check/dialogue/attempt-limit.js";
import { latest, type ProgramReply } from "../../../core/referee.js";
import { keyOf, lettersOf, lowerCase } from "../letters.js";
import { BLANK } from "../state.js";
import { RULE, type HangmanTable } from "./table.js";

/** The likeliest first: in `['_', '_']` and `-.-.-` the other marks only part the places. */
const USUAL_BLANKS = [/_/, /\*/, /-/, /\?/, /#/, /\./, /(?![ -~])[\p{S}\p{P}]/u];
const LONGEST_MASK = 1000;

/** What tells how a guess fared. */
export const SIGNS = ["mask", "hit", "miss", "lives", "misses"];

export interface HangmanTurn extends Omit<Spending, "cost"> {
  /** The guess in lower case, if it was one letter. */
  readonly letter?: string;
  readonly isRepeat: boolean;
  readonly isRefusal: boolean;
  /** What the program said of the letter, in so many words. */
  readonly isHit?: boolean;
  /** A letter or `BLANK` for each place. */
  readonly mask?: readonly string[];
  /** The program's own blank, once it has shown one. */
  readonly blank?: string;
  readonly revealed?: readonly string[];
}

/** The letters of a text, without the spaces and marks between them. */
export function lettersIn(text: string): string[] {
  return lettersOf(text)
    .filter((letter) => /[\p{L}\p{N}]/u.test(letter))
    .map(keyOf);
}

/** The rule that makes a guess other than ordinary, if one does. */
export function oddityOf(turns: readonly HangmanTurn[], input: string): string | undefined {
  const letter = letterIn(input);
  if (letter === undefined) return RULE.notOneLetter;
  if (turns.some((turn) => turn.letter === letter)) return RULE.repeatedGuesses;
  return input === lowerCase(input) ? undefined : RULE.capitals;
}

export function readTurn(
  table: HangmanTable,
  turns: readonly HangmanTurn[],
  input: string | undefined,
  reply: ProgramReply,
): Result<HangmanTurn, string> {
  const { outcome, isRefusal, captures } = reply;
  const letter = input === undefined ? undefined : letterIn(input);
  const guessed = [...turns.map((turn) => turn.letter), letter];
  const counts = allOf({ left: readCount(reply, "lives"), spent: readMisses(reply, guessed) });
  if (!counts.ok) return counts;
  const { left, spent } = counts.value;

  const shown = latest(reply, "mask")?.slice(0, LONGEST_MASK);
  const blank = table.spelling.blank ?? turns.at(-1)?.blank ?? (shown && blankIn(shown));
  const mask = shown === undefined ? undefined : readMask(shown, blank);
  if (mask?.length === 0)
    return err(
      `mask captured ${quote(shown)}, which has no letters or blanks. Set spelling.blank.`,
    );
  const secret = outcome && latest(reply, "secret")?.slice(0, LONGEST_MASK);
  const revealed = secret === undefined ? undefined : lettersIn(secret);
  const length = table.word?.length ?? turns.findLast((turn) => turn.mask)?.mask?.length;
  if (revealed && revealed.length !== length && !isOneWord(secret!))
    return err(`secret captured ${quote(secret)}, which is not the word alone.`);
  if (captures.hit && captures.miss) return err("Both hit and miss fit the reply.");
  const isHit = captures.hit ? true : captures.miss ? false : undefined;

  const isUnderstood = isRefusal || outcome !== undefined || SIGNS.some((name) => captures[name]);
  if (input !== undefined && !isUnderstood && SIGNS.some((name) => table.captured.has(name)))
    return err("No pattern fits the reply.");

  const facts = [
    isRefusal ? "refused" : isHit === undefined ? [] : isHit ? "a hit" : "a miss",
    mask ? `the word is shown as ${mask.join(" ")}` : [],
    left === undefined ? [] : `${count(left, "life", "lives")} left`,
    spent === undefined ? [] : count(spent, "miss", "misses"),
    outcome ? `the game is ${outcome}` : [],
  ].flat();
  const when = input === undefined ? "At the start" : `Guess ${turns.length}, ${quote(input)}`;
  const oddity = input === undefined ? undefined : oddityOf(turns, input);
  return ok({
    letter,
    oddity,
    isRepeat: oddity === RULE.repeatedGuesses,
    isRefusal: isRefusal && input !== undefined,
    isHit,
    mask,
    blank: blank || undefined,
    left,
    spent,
    outcome,
    revealed,
    says: `${when}: ${facts.join("; ") || "the game goes on"}.`,
  });
}

/** A count, or the missed letters themselves. */
function readMisses(
  reply: ProgramReply,
  guessed: readonly (string | undefined)[],
): Result<number | undefined, string> {
  const listed = lettersIn(latest(reply, "misses") ?? "");
  const isList = listed.length > 0 && listed.every((letter) => guessed.includes(letter));
  return isList ? ok(listed.length) : readCount(reply, "misses");
}

function letterIn(input: string): string | undefined {
  const [letter, more] = lettersOf(input);
  return more === undefined && letter !== undefined && /\p{L}/u.test(letter)
    ? keyOf(letter)
    : undefined;
}

/** Its letters may be run together, or all stand apart. */
function isOneWord(text: string): boolean {
  const runs = text.split(/[^\p{L}\p{M}\p{N}]+/u).filter((run) => run !== "");
  return (
    lettersIn(text).length > 1 && (runs.length === 1 || runs.length === lettersIn(text).length)
  );
}

function blankIn(mask: string): string | undefined {
  return USUAL_BLANKS.map((blank) => blank.exec(mask)?.[0]).find((blank) => blank !== undefined);
}

function readMask(text: string, blank?: string): string[] {
  const runs = (blank ? text.split(blank) : [text]).map(lettersIn);
  return runs.flatMap((letters, index) => (index === 0 ? letters : [BLANK, ...letters]));
}
