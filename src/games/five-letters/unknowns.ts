import type { Game, Random } from "turnwise";
import { type FiveLettersTypes, type Guess, isOver, marksFor } from "./rules.js";

const ALPHABET = "abcdefghijklmnopqrstuvwxyz".split("");

/** The letters that are in none of the guesses. */
export function untriedLetters(guesses: readonly Pick<Guess, "guess">[]): string[] {
  return ALPHABET.filter((letter) => guesses.every(({ guess }) => !guess.includes(letter)));
}

/** The words that would have given these marks: those of the list, or failing them some others. */
function wordsFitting(guesses: readonly Guess[], words: readonly string[]): string[] {
  const fits = (word: string): boolean =>
    guesses.every(({ guess, marks }) =>
      marksFor(word, guess).every((mark, at) => mark === marks[at]),
    );
  const listed = words.filter(fits);
  return listed.length > 0 ? listed : spellingsFrom(guesses).filter(fits);
}

/**
 * Every spelling from the letters that the word is known to have, and one that has not been tried.
 * Untried letters all get the same marks, so one of these fits. There are at most 6 to the 5th.
 */
function spellingsFrom(guesses: readonly Guess[]): string[] {
  const found = guesses.flatMap(({ guess, marks }) =>
    guess.split("").filter((_, place) => marks[place] !== "absent"),
  );
  const letters = [...new Set(found), ...untriedLetters(guesses).slice(0, 1)];
  let spellings = [""];
  for (let place = 0; place < 5; place++)
    spellings = spellings.flatMap((start) => letters.map((letter) => start + letter));
  return spellings;
}

/** How to imagine the hidden word, given the game's list. */
export function unknownsOver(
  words: readonly string[],
): Pick<Game<FiveLettersTypes>, "sample" | "disguise"> {
  // A bot samples one view thousands of times.
  const fitting = new WeakMap<readonly Guess[], readonly string[]>();
  function drawWord(guesses: readonly Guess[], random: Random): string {
    if (!fitting.has(guesses)) fitting.set(guesses, wordsFitting(guesses, words));
    return random.pick(fitting.get(guesses)!);
  }

  return {
    sample: ({ guesses, used, left, word, dictionary, malformed }, _, random) => ({
      attempts: left === undefined ? "unlimited" : used + left,
      word: word ?? drawWord(guesses, random),
      ...(dictionary && { dictionary }),
      malformed: malformed ?? "free",
      guesses,
      used,
    }),
    disguise: (state, _, random) =>
      isOver(state) ? state : { ...state, word: drawWord(state.guesses, random) },
  };
}
