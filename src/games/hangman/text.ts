import { ok, type Outcome, type Text } from "turnwise";
import { inLanguage } from "./language.js";
import { lettersOf, lowerCase } from "./letters.js";
import { ALREADY_TRIED, type GuessEvent, type HangmanView, has, type UserMove } from "./state.js";

export const text: Text<HangmanView, { letter: string }, GuessEvent> = {
  intro: '*** Hangman Game ***\nType "quit" or "Quit" to quit.\n',
  howToMove: "Type one letter. Capitals and small letters are the same.",
  render: showView,
  prompt: () => "Guess a letter: ",
  parse: (letter) => ok({ letter }),
  format: ({ letter }) => letter,
  describe({ before, after, move, events: [guess] = [] }) {
    if (move || !guess) return describeGuess(before, after, move?.letter);
    // A spectator did not type the letter, and so is told it.
    return `${guess.letter}: ${describeGuess(before, after, guess.letter)}`;
  },
  ending: (view, [outcome]) => describeEnd(view, outcome),
};

export function showView({ pattern, guessesLeft, guessed }: HangmanView): string {
  return [
    `          ${lettersOf(pattern).join(" ")}`,
    "",
    `You have ${guessesLeft} moves left.`,
    `You have guessed the letters "${guessed.join("")}" so far.`,
  ].join("\n");
}

export function describeGuess(before: HangmanView, after: HangmanView, move?: UserMove): string {
  if (after.guessesLeft === before.guessesLeft) return "Good guess.";
  // Where every repeat is a miss, a letter can cost a move although it is in the word.
  const isInWord =
    move !== undefined &&
    has(lettersOf(after.pattern), lowerCase(inLanguage(move, after.language)));
  return isInWord ? ALREADY_TRIED : "This letter is not in the word.";
}

export function describeEnd({ word }: HangmanView, outcome: Outcome | undefined): string {
  return outcome === "won" ? "Congratulations!!! You won." : `You lost. The word was "${word}".`;
}
