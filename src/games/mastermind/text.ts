import { ok, styled, type Styled, type Text } from "turnwise";
import { count, joinStyled, SCREEN_WIDTH, wrap } from "turnwise/base";
import { areNumbered, formatCode, parseCode } from "./notation.js";
import { colourOf } from "./palette.js";
import type { Code, KeyPeg, Peg } from "./values.js";
import type { MastermindView } from "./view.js";

const DISC = "●";

export const text: Text<MastermindView, { guess: Code }> = {
  howToMove: "Type the pegs' names, or their initials or numbers, which may be run together.",

  render: (view) => joinStyled([...board(view), footer(view)], "\n"),

  prompt: ({ guesses, totalAttempts }) => `Guess ${guesses.length + 1} of ${totalAttempts}: `,

  parse(line, { availablePegs, secretLength }) {
    const code = parseCode(line, availablePegs, secretLength);
    return code.ok ? ok({ guess: code.value }) : code;
  },

  format: ({ guess }) => formatCode(guess),

  describe({ after, move, events }) {
    const { code = [], feedback = [] } = after.guesses.at(-1) ?? {};
    const score = `That scores ${describeFeedback(feedback)}.`;
    // A spectator did not type the guess, and so is told it.
    return move || !events?.length ? score : `${formatCode(code)}: ${score}`;
  },
};

function describeFeedback(feedback: readonly KeyPeg[]): string {
  const blacks = feedback.filter((peg) => peg === "BLACK").length;
  return `${blacks} black, ${feedback.length - blacks} white`;
}

/** A row for each guess. Pegs stand with their names, and the score in words, to read without colour. */
function board({ guesses, availablePegs, totalAttempts }: MastermindView): Styled[] {
  const width = Math.max(...availablePegs.map((peg) => peg.length));
  const margin = String(totalAttempts).length + 3;
  // There can be 16,000 pegs to lay out. All are equally wide, so they are counted and not measured.
  const drawn = new Map(availablePegs.map((peg) => [peg, drawPeg(peg, width)]));
  const step = `${DISC} `.length + width + 1;
  const perLine = Math.max(1, Math.floor((SCREEN_WIDTH - margin) / step));
  const newLine = `\n${" ".repeat(margin)}`;

  const rows = guesses.map(({ code, feedback }, index): Styled => {
    const score = `│ ${describeFeedback(feedback)}`;
    const onLastLine = ((code.length - 1) % perLine) + 1;
    const hasRoom = margin + onLastLine * step + score.length < SCREEN_WIDTH;
    const gapBefore = (place: number): string => (place % perLine === 0 ? newLine : " ");
    return [
      styled("dim", `${index + 1}  `.padStart(margin)),
      code.map((peg, place) => [place === 0 ? "" : gapBefore(place), drawn.get(peg)!]),
      hasRoom ? " " : newLine,
      score,
    ];
  });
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
  const label = `${DISC} ${peg.padEnd(width)}`;
  const colour = colourOf(peg);
  return colour === undefined ? label : styled(colour, label);
}
