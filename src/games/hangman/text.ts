import { ok, type Outcome, type Text } from "turnwise";
import { count } from "turnwise/base";
import { asLetter, lettersOf } from "./letters.js";
import {
  ALREADY_TRIED,
  type GuessEvent,
  type HangmanView,
  has,
  NO_LETTER,
  type UserMove,
} from "./state.js";

const NOT_IN_WORD = "This letter is not in the word.";

export const text: Text<HangmanView, { letter: string }, GuessEvent> = {
  intro: '*** Hangman Game ***\nType "quit" or "Quit" to quit.\n',
  howToMove: "Type one letter. Capitals and small letters are the same.",
  render: showView,
  prompt: () => "Guess a letter: ",
  parse: (letter) => ok({ letter }),
  format: ({ letter }) => letter,
  describe({ before, after, move, events: [guess] = [] }) {
    if (move || !guess || guess.letter === NO_LETTER)
      return describeGuess(before, after, (move ?? guess)?.letter);
    // A spectator did not type the letter, and so is told it.
    return `${guess.letter}: ${describeGuess(before, after, guess.letter)}`;
  },
  ending: (view, [outcome]) => describeEnd(view, outcome),
};

export function showView(view: HangmanView): string {
  const { pattern, guessesLeft, guessed, misses, language, hasOtherLetters } = view;
  const alphabet = language === undefined ? "a to z" : "the Turkish alphabet";
  return [
    `          ${lettersOf(pattern).join(" ")}`,
    "",
    ...(hasOtherLetters ? [`The word has a letter outside ${alphabet}.`] : []),
    misses === undefined
      ? `You have ${guessesLeft} moves left.`
      : `You have made ${count(misses, "miss", "misses")}, and there is no limit.`,
    `You have guessed the letters "${guessed.join("")}" so far.`,
  ].join("\n");
}

export function describeGuess(before: HangmanView, after: HangmanView, move?: UserMove): string {
  if (after.guessesLeft === before.guessesLeft) return "Good guess.";
  if (move === undefined) return NOT_IN_WORD;
  const letter = asLetter(move, after);
  if (letter === undefined) return "That is not one letter, and counts as a miss.";
  // Where every repeat is a miss, a letter can cost a move although it is in the word.
  return has(lettersOf(after.pattern), letter) ? ALREADY_TRIED : NOT_IN_WORD;
}

export function describeEnd({ word }: HangmanView, outcome: Outcome | undefined): string {
  return outcome === "won" ? "Congratulations!!! You won." : `You lost. The word was "${word}".`;
}
