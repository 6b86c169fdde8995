import { err, ok, type Styled, styled, type Text } from "turnwise";
import { count, joinStyled } from "turnwise/base";
import type { FiveLettersTypes, Guess, Mark, View } from "./rules.js";
import { untriedLetters } from "./unknowns.js";

// The brackets say what the colours do, for those who cannot see them.
const TILES: Record<Mark, (letter: string) => Styled> = {
  correct: (letter) => styled("green", `[${letter}]`),
  present: (letter) => styled("yellow", `(${letter})`),
  absent: (letter) => styled("dim", ` ${letter} `),
};

/** How Five Letters reads in a terminal. */
export const text: Text<View, FiveLettersTypes["move"]> = {
  howToMove: "Type a word. [A] is in its place, and (A) is elsewhere in the word.",

  render(view) {
    const rows = view.guesses.map(drawGuess);
    return joinStyled([...rows, ...(rows.length > 0 ? [""] : []), footer(view)], "\n");
  },

  prompt: ({ used }) => `Guess ${used + 1}: `,

  parse: (line) => (line === "" ? err("Type a word of five letters.") : ok({ guess: line })),

  format: ({ guess }) => guess,

  describe({ move, before, after }) {
    const made = after.guesses[before.guesses.length];
    if (made === undefined) return "That guess is not allowed, and costs an attempt.";
    const marked = (mark: Mark): number => made.marks.filter((each) => each === mark).length;
    const inPlace = count(marked("correct"), "letter");
    // A spectator did not type the guess, and so is told it.
    const subject = move ? "That" : made.guess.toUpperCase();
    return `${subject} has ${inPlace} in place, and ${marked("present")} elsewhere.`;
  },
};

function drawGuess({ guess, marks }: Guess): Styled {
  return marks.map((mark, place) => [" ", TILES[mark](guess[place]!.toUpperCase())]);
}

function footer({ guesses, left, word }: View): Styled {
  if (word !== undefined) return `The word was ${word.toUpperCase()}.`;
  const untried = untriedLetters(guesses).join("").toUpperCase();
  const letters = styled("dim", `Not tried: ${untried || "none"}`);
  return left === undefined ? letters : [letters, `\nYou have ${count(left, "attempt")} left.`];
}
