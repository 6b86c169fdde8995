import { ok, styled, type Styled, type Text } from "turnwise";
import { count, joinStyled, wrap } from "turnwise/base";
import { areNumbered, formatCode, parseCode } from "./notation.js";
import { colourOf } from "./palette.js";
import type { Code, KeyPeg, Peg } from "./values.js";
import type { MastermindView } from "./view.js";

export const text: Text<MastermindView, { guess: Code }> = {
  howToMove: "Type the pegs' names, or their initials or numbers, which may be run together.",

  render: (view) => joinStyled([...board(view), footer(view)], "\n"),

  prompt: ({ guesses, totalAttempts }) => `Guess ${guesses.length + 1} of ${totalAttempts}: `,

  parse(line, { availablePegs, secretLength }) {
    const code = parseCode(line, availablePegs, secretLength);
    return code.ok ? ok({ guess: code.value }) : code;
  },

  format: ({ guess }) => formatCode(guess),

  describe: ({ after }) => `That scores ${describeFeedback(after.guesses.at(-1)?.feedback ?? [])}.`,
};

function describeFeedback(feedback: readonly KeyPeg[]): string {
  const blacks = feedback.filter((peg) => peg === "BLACK").length;
  return `${blacks} black, ${feedback.length - blacks} white`;
}

/** A row for each guess. Pegs stand with their names, and the score in words, to read without colour. */
function board({ guesses, availablePegs, totalAttempts }: MastermindView): Styled[] {
  const width = Math.max(...availablePegs.map((peg) => peg.length));
  const margin = String(totalAttempts).length + 3;
  const rows = guesses.map(({ code, feedback }, index): Styled => [
    styled("dim", `${index + 1}  `.padStart(margin)),
    wrap(
      [...code.map((peg) => drawPeg(peg, width)), `│ ${describeFeedback(feedback)}`],
      " ",
      margin,
    ),
  ]);
  return rows.length === 0 ? [] : [...rows, ""];
}

function footer({ secret, secretLength, availablePegs, distinct }: MastermindView): Styled {
  if (secret !== undefined)
    return [wrap(["The code was", ...secret.map((peg) => drawPeg(peg))], " "), "."];
  const isNumbered = areNumbered(availablePegs);
  const legend = availablePegs.map((peg, index): Styled => {
    const number = String(index + 1);
    return [isNumbered && peg !== number ? styled("dim", `${number} `) : "", drawPeg(peg)];
  });
  const repeats = distinct ? "all different" : "repeats allowed";
  return [`The code has ${count(secretLength, "peg")}, ${repeats}, out of:\n`, wrap(legend, "  ")];
}

function drawPeg(peg: Peg, width: number = 0): Styled {
  const label = `● ${peg.padEnd(width)}`;
  const colour = colourOf(peg);
  return colour === undefined ? label : styled(colour, label);
}
