import { err, ok, styled, type Text } from "turnwise";
import { count, quote } from "turnwise/base";
import { boundsOf, type GuessTheNumberTypes, type View } from "./rules.js";

const HINTS = {
  low: styled("blue", "too low"),
  high: styled("red", "too high"),
  right: styled("green", "right"),
};

/** How Guess the Number reads in a terminal. */
export const text: Text<View, GuessTheNumberTypes["move"]> = {
  howToMove: "Type a whole number.",

  render(view) {
    const { secret, used, left } = view;
    if (secret !== undefined)
      return `The number was ${secret}.\nYou used ${count(used, "attempt")}.`;
    const { from, to } = boundsOf(view);
    const limit = left === undefined ? "" : `\nYou have ${count(left, "attempt")} left.`;
    return `The number is from ${from} to ${to}.${limit}`;
  },

  prompt: ({ used }) => `Guess ${used + 1}: `,

  parse: (line, { least, most }) =>
    /^[-+]?\d{1,15}$/.test(line)
      ? // Adding 0 makes 0 of -0, which JSON cannot hold.
        ok({ guess: Number(line) + 0 })
      : err(
          `${quote(line)} is ${/^[-+]?\d+$/.test(line) ? "too long a" : "not a whole"} number. Type one from ${least} to ${most}.`,
        ),

  format: ({ guess }) => String(guess),

  describe({ move, before, after }) {
    const made = after.guesses[before.guesses.length];
    if (made === undefined) return "That guess is out of range, and costs an attempt.";
    // A spectator did not type the guess, and so is told it.
    return [`${move ? "That" : made.guess} is `, HINTS[made.hint], "."];
  },
};
