// A program may have any word at all, so the referee is offered words that might fit its replies.
import type { SecretSearch, ShownTurn, Terms } from "turnwise";
import { asLetter, keyOf, lettersOf } from "./letters.js";
import { type HangmanTypes, untried } from "./rules.js";
import { BLANK, patternOf } from "./state.js";
import { BUILT_IN_WORDS } from "./words.js";

type Turns = readonly ShownTurn<HangmanTypes>[];

const ENGLISH_BY_FREQUENCY = "eariotnslcudpmhgbfywkvxzjq".split("");
const LONGEST_MASK = 1000;

/** The letters of a text, without the spaces and marks between them. */
export const lettersIn = (text: string): string[] =>
  lettersOf(text.slice(0, LONGEST_MASK))
    .filter((letter) => /[\p{L}\p{N}]/u.test(letter))
    .map(keyOf);

export const alphabetOf = ({ extras: { alphabet } }: Terms): readonly string[] =>
  alphabet === undefined ? ENGLISH_BY_FREQUENCY : [...new Set(lettersIn(alphabet))];

const guessesIn = (turns: Turns): string[] =>
  turns.map(({ move }) => keyOf(asLetter(move?.letter ?? "") ?? ""));

export const lastMaskAt = (turns: Turns): number =>
  turns.findLastIndex(({ shown }) => shown.mask !== undefined);

/** A word that earlier games point to, real words, and words made up from the last mask and the guesses since. */
export function* wordsFor(search: SecretSearch<HangmanTypes>): Iterable<string> {
  const { turns, earlier, terms, random, fits } = search;
  const { secret } = turns.at(-1)!.shown;
  if (secret !== undefined) return yield String(secret);
  const [guessed, at] = [guessesIn(turns), lastMaskAt(turns)];
  const mask = turns[at]?.shown.mask?.toString();

  function filled(pattern: string, tried: readonly string[], skipped: number = 0): string {
    const spare = alphabetOf(terms).filter((letter) => !tried.includes(letter));
    spare.push(...untried({ guessed: tried }));
    let blanks = 0;
    return pattern.replaceAll(BLANK, () => spare[skipped + (blanks++ % 3)] ?? spare[0] ?? BLANK);
  }
  if (mask && earlier.length > 0) yield filled(...pooled([turns, ...earlier.toReversed()]));

  const isLike = (word: string): boolean =>
    word.length === mask?.length &&
    patternOf(word, (key) => guessed.slice(0, at + 1).includes(key)) === mask;
  if (terms.extras.alphabet === undefined)
    yield* random.shuffle(BUILT_IN_WORDS.filter((word) => !mask || isLike(word))).slice(0, 20);

  // Each later letter is in no place, in one more, or in all that are left.
  let patterns = [mask ?? BLANK];
  for (let turn = at + 1; turn < turns.length; turn++) {
    const letter = guessed.indexOf(guessed[turn]!) === turn ? guessed[turn]! : "";
    const placed = (pattern: string): string[] => [
      pattern.replace(BLANK, mask ? letter : letter + BLANK),
      pattern.replaceAll(BLANK, letter),
    ];
    const all = patterns.flatMap((pattern) => [pattern, ...(letter ? placed(pattern) : [])]);
    patterns = [...new Set(all)].filter((each) => fits({ word: filled(each, guessed) }, turn + 1));
  }
  // A second word for each pattern keeps a made-up one from being taken for the secret.
  for (const pattern of patterns)
    yield* [filled(pattern, guessed), filled(mask ? pattern : pattern + pattern, guessed, 1)];
}

/** The mask and the guesses of the first game, with those of each other that may have had the same word. */
function pooled(games: readonly Turns[]): [mask: string, tried: string[]] {
  const known = games.map((turns) => ({
    places: lettersOf(turns[lastMaskAt(turns)]?.shown.mask?.toString() ?? ""),
    tried: guessesIn(turns),
  }));
  const { places, tried } = known.reduce((one, other) => {
    const both = one.places.map((letter, at) => (letter === BLANK ? other.places[at] : letter));
    const gives = (game: typeof one): boolean =>
      game.places.join() === both.map((each) => (game.tried.includes(each!) ? each : BLANK)).join();
    return gives(one) && gives(other)
      ? { places: both.map(String), tried: [...one.tried, ...other.tried] }
      : one;
  });
  return [places.join(""), tried];
}
