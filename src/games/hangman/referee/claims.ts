import { quote } from "turnwise/base";
import { BASIC_RULE, type Fault } from "../../../core/referee.js";
import { BLANK } from "../state.js";
import { RULE, type HangmanTable } from "./table.js";
import type { HangmanTurn } from "./turn.js";

const CAPTURE = { question: "Do the patterns capture the whole word, and nothing else?" };
const PLANTING = {
  question: `Does the program take the word that it is given? ${CAPTURE.question}`,
  isAboutDeal: true,
};

// One game cannot always tell these two apart, so each explains the other, and the commoner stands.
const PARTIAL_MASK = { rule: BASIC_RULE, unless: [RULE.secret] };
const WRONG_REVEAL = { rule: RULE.secret, unless: [BASIC_RULE] };

/** What one reply, or the dialogue, says of the word. The words that fit all of these are the candidates. */
export interface Claim {
  readonly source: "planted" | "mask" | "verdict" | "revealed";
  readonly turn: number;
  /** The dialogue's own word needs no reply. */
  readonly says?: string;
  /** The letters of which it speaks. */
  readonly about: readonly string[];
  /** A letter or `BLANK` for each place, where it gives places. */
  readonly places?: readonly string[];
  readonly has: (letter: string) => boolean;
}

export function guessedBy(turns: readonly HangmanTurn[], turn: number = turns.length): string[] {
  return turns.slice(0, turn + 1).flatMap(({ letter }) => letter ?? []);
}

export function claimsIn({ word }: HangmanTable, turns: readonly HangmanTurn[]): Claim[] {
  const placing = (places: readonly string[]): Pick<Claim, "places" | "has"> => ({
    places,
    has: (letter) => places.includes(letter),
  });
  const all = guessedBy(turns);
  const claims: Claim[] = word
    ? [{ source: "planted", turn: 0, about: all, ...placing(word) }]
    : [];
  for (const [
    turn,
    { letter, isRepeat, isHit, mask, revealed, outcome, says },
  ] of turns.entries()) {
    if (letter !== undefined && !isRepeat && isHit !== undefined)
      claims.push({ source: "verdict", turn, says, about: [letter], has: () => isHit });
    // At a loss, some programs fill the mask in to give the word away.
    const isGivenAway = outcome === "lost" && mask?.includes(BLANK) === false;
    if (mask && !isGivenAway)
      claims.push({ source: "mask", turn, says, about: guessedBy(turns, turn), ...placing(mask) });
    const whole = revealed ?? (isGivenAway ? mask : undefined);
    if (whole === undefined) continue;
    const shown = `At the end, the word is given as ${quote(whole.join(""))}.`;
    claims.push({ source: "revealed", turn, says: shown, about: all, ...placing(whole) });
  }
  return claims;
}

/** Whether a guessed letter is in the word, if anything has told. */
export function isInWord(claims: readonly Claim[], letter: string): boolean | undefined {
  return claims.find(({ about }) => about.includes(letter))?.has(letter);
}

export function wordIn(claims: readonly Claim[]): readonly string[] | undefined {
  return claims.find(({ places }) => places?.includes(BLANK) === false)?.places;
}

/** The first claim that no word can share with the earlier ones. It always takes two at most. */
export function clashIn(
  claims: readonly Claim[],
  turns: readonly HangmanTurn[],
): Fault | undefined {
  for (const [index, later] of claims.entries()) {
    const { source, turn, about, places } = later;
    const early =
      source === "mask" && places!.find((each) => each !== BLANK && !about.includes(each));
    if (early) {
      const message = `The letter ${quote(early)} is shown, but has not been guessed.`;
      return { ...blame(turns, turn), turn, message, replies: [later.says!], doubt: CAPTURE };
    }
    for (const earlier of claims.slice(0, index)) {
      const fault = clashOf(earlier, later, turns);
      if (fault === undefined) continue;
      return earlier.source === "planted" && showsAnotherWord(claims, earlier.places!)
        ? { ...fault, doubt: PLANTING }
        : fault;
    }
  }
  return undefined;
}

/** Whether the game ever shows a word of another length, or the whole of another word. */
function showsAnotherWord(claims: readonly Claim[], word: readonly string[]): boolean {
  return claims.some(
    ({ places = word }) =>
      places.length !== word.length ||
      (!places.includes(BLANK) && places.join("") !== word.join("")),
  );
}

/** An odd guess that came before a fault is its likeliest cause. */
export function blame(turns: readonly HangmanTurn[], turn: number): Pick<Fault, "rule" | "unless"> {
  const rule = turns.slice(0, turn + 1).findLast(({ oddity }) => oddity)?.oddity;
  return rule === undefined ? { rule: BASIC_RULE } : { rule, unless: [BASIC_RULE] };
}

function clashOf(earlier: Claim, later: Claim, turns: readonly HangmanTurn[]): Fault | undefined {
  const [before, after] = [earlier.places, later.places];
  const isMoved = (letter: string): boolean =>
    before && after
      ? before.some((each, place) => (each === letter) !== (after[place] === letter))
      : earlier.has(letter) !== later.has(letter);
  const isResized = before !== undefined && after !== undefined && before.length !== after.length;
  const isPlanted = earlier.source === "planted";
  const isReveal = later.source === "revealed";
  const spoken =
    isPlanted && isReveal ? before! : earlier.about.filter((each) => later.about.includes(each));
  const letter = spoken.find(isMoved);
  if (!isResized && letter === undefined) return undefined;

  // A mask that leaves out some places of a letter is at fault itself, and not the word that shows it.
  const isPartial =
    !isPlanted &&
    !isResized &&
    earlier.has(letter!) &&
    before?.every((each, place) => each === BLANK || each === after?.[place]);
  const point = isResized
    ? "the number of letters"
    : `${earlier.has(letter!) === later.has(letter!) ? "where" : "whether"} it has ${quote(letter)}`;
  return {
    ...(isReveal ? (isPartial ? PARTIAL_MASK : WRONG_REVEAL) : blame(turns, later.turn)),
    turn: later.turn,
    message: isPlanted
      ? `The word is ${quote(before!.join(""))}, so this reply is wrong about ${point}.`
      : `No word gives these replies: they disagree about ${point}.`,
    replies: [...new Set([earlier.says ?? later.says!, later.says!])],
    doubt: isResized && !isReveal ? CAPTURE : undefined,
  };
}
