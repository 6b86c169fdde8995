import type { Random } from "turnwise";
import { AS_GOOD_AS_UNLIMITED, LAST_ATTEMPT } from "../../../check/dialogue/attempt-limit.js";
import { BASIC_RULE } from "../../../core/referee.js";
import { BLANK } from "../state.js";
import { BUILT_IN_WORDS } from "../words.js";
import { type Claim, claimsIn, guessedBy, isInWord } from "./claims.js";
import { costOf } from "./judge.js";
import { RULE, type HangmanTable } from "./table.js";
import { lettersIn, type HangmanTurn } from "./turn.js";

/** How long a word is taken to be where nothing shows it. */
const LONG_WORD = 12;

export interface Tactic {
  readonly rule: string;
  readonly aim: "win" | "lose" | "win-at-last";
  readonly oddity?: "hit-again" | "miss-again" | "two-letters" | "digit" | "capital";
}

export const TACTICS: readonly Tactic[] = [
  { rule: BASIC_RULE, aim: "win" },
  { rule: LAST_ATTEMPT, aim: "lose" },
  { rule: RULE.repeatedGuesses, aim: "win", oddity: "hit-again" },
  { rule: RULE.repeatedGuesses, aim: "lose", oddity: "miss-again" },
  { rule: LAST_ATTEMPT, aim: "win-at-last" },
  { rule: BASIC_RULE, aim: "win" },
  { rule: RULE.repeatedGuesses, aim: "lose", oddity: "hit-again" },
  { rule: RULE.secret, aim: "lose" },
  { rule: RULE.notOneLetter, aim: "lose", oddity: "two-letters" },
  { rule: RULE.notOneLetter, aim: "lose", oddity: "digit" },
  { rule: RULE.capitals, aim: "lose", oddity: "capital" },
];

export function nextGuess(
  table: HangmanTable,
  { aim, oddity }: Tactic,
  turns: readonly HangmanTurn[],
  seen: readonly string[],
  random: Random,
): string | undefined {
  const claims = claimsIn(table, turns);
  const guessed = guessedBy(turns);
  const ranked = byPromise(table, claims, guessed, seen, random);
  const [likeliest, rarest] = [ranked[0], ranked.at(-1)];
  const lost = livesLost(table, turns);
  const isStuck = turns.some(({ isRefusal, oddity: odd }) => isRefusal && odd === undefined);
  if (isStuck || lost > table.lives || likeliest === undefined) return undefined;

  const oddities = turns.filter((turn) => turn.oddity !== undefined).length;
  if (oddity === "hit-again" || oddity === "miss-again") {
    const wantsHit = oddity === "hit-again";
    const again = guessed.find((letter) => seemsHit(turns, claims, letter) === wantsHit);
    if (again === undefined) return wantsHit ? likeliest : rarest;
    // A program that counts hits, and not letters, takes this many of them for the whole word.
    const length = claims.find(({ places }) => places)?.places?.length ?? LONG_WORD;
    if (oddities < (aim === "win" ? length : 2)) return again;
  } else if (oddity !== undefined && oddities === 0) {
    if (oddity === "capital") return likeliest.toUpperCase();
    if (turns.length > 1) return oddity === "digit" ? "7" : likeliest + rarest;
  }

  // One hit before the misses gives the word shown at the end something to disagree with.
  if (aim !== "win" && turns.length === 1) return likeliest;
  const toLose = table.lives === Infinity ? AS_GOOD_AS_UNLIMITED : table.lives;
  const misses = { win: table.word ? 1 : 0, lose: toLose, "win-at-last": toLose - 1 }[aim];
  return lost < misses && turns.length > 1 && (aim === "lose" || lost + 1 < table.lives)
    ? rarest
    : likeliest;
}

/** How many lives are surely gone. */
export function livesLost(table: HangmanTable, turns: readonly HangmanTurn[]): number {
  const claims = claimsIn(table, turns);
  return turns.reduce((sum, turn) => {
    const [least, most] = costOf(table, turn, claims);
    return sum + (least < most && seemsHit(turns, claims, turn.letter!) === false ? most : least);
  }, 0);
}

/** Where only lives are shown, a letter that cost none is taken for a hit. */
function seemsHit(
  turns: readonly HangmanTurn[],
  claims: readonly Claim[],
  letter: string,
): boolean | undefined {
  const turn = turns.findIndex((each) => each.letter === letter);
  const counts = turns.slice(0, turn + 1).map(({ left, spent }) => left ?? spent);
  const now = counts.pop();
  const isCounted = turns.some(({ left, spent }) => (left ?? spent) !== undefined);
  const isUnchanged = now === undefined || now === counts.findLast((each) => each !== undefined);
  return isInWord(claims, letter) ?? (isCounted ? isUnchanged : undefined);
}

/** The untried letters, the likeliest to be in the word first. */
function byPromise(
  { word, alphabet }: HangmanTable,
  claims: readonly Claim[],
  guessed: readonly string[],
  seen: readonly string[],
  random: Random,
): string[] {
  const mask = claims.findLast(({ source }) => source === "mask");
  const told = guessed.map((letter) => [letter, isInWord(claims, letter)] as const);
  const fits = (letters: readonly string[]): boolean =>
    (mask?.places ?? letters).length === letters.length &&
    told.every(([letter, isIn]) => isIn === undefined || isIn === letters.includes(letter)) &&
    letters.every(
      (letter, place) =>
        !mask || mask.places![place] === (mask.about.includes(letter) ? letter : BLANK),
    );
  // A program's own list is often so short that a word it has shown will come again.
  const again = word ? [word] : seen.map(lettersIn).filter(fits);
  const likely = again.length > 0 ? again : ENGLISH.filter(fits);

  const letters = [...new Set([...alphabet, ...again.flat()])];
  const worth = new Map(
    letters.map((letter, rank) => [
      letter,
      100 * likely.filter((each) => each.includes(letter)).length - rank - random.int(6),
    ]),
  );
  return letters
    .filter((letter) => !guessed.includes(letter))
    .toSorted((a, b) => worth.get(b)! - worth.get(a)!);
}

const ENGLISH = BUILT_IN_WORDS.map(lettersIn);
