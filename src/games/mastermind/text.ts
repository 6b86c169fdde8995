import { ok, styled, type Styled, type Text } from "turnwise";
import { count, joinStyled, SCREEN_WIDTH, wrap } from "turnwise/base";
import { barsZero, secretsOf } from "./house-rules.js";
import type { Code, KeyPeg, Peg } from "./model/values.js";
import { areNumbered, formatCode, parseCode, wordsOf } from "./notation.js";
import { colourOf } from "./palette.js";
import { attemptsOf, attemptsUsed, type MastermindView } from "./view.js";

const DISC = "●";

export const text: Text<MastermindView, { guess: Code }> = {
  howToMove: "Type the pegs' names, or their initials or numbers, which may be run together.",

  render: (view) => joinStyled([...board(view), footer(view)], "\n"),

  prompt: (view) =>
    `Guess ${attemptsUsed(view) + 1}${view.unlimited ? "" : ` of ${view.totalAttempts}`}: `,

  parse(line, { availablePegs, secretLength, malformed }) {
    const code = parseCode(line, availablePegs, secretLength);
    if (code.ok) return ok({ guess: code.value });
    // Where a slip costs an attempt, the rules must get to see it.
    return malformed === "costs" ? ok({ guess: wordsOf(line) }) : code;
  },

  format: ({ guess }) => formatCode(guess),

  describe({ after, move, events }) {
    if (after.wasted?.includes(attemptsUsed(after)))
      return "That is not a code of this game, and wastes an attempt.";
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

/** A row for each attempt. Pegs stand with their names, and the score in words, to read without colour. */
function board(view: MastermindView): Styled[] {
  const { availablePegs, totalAttempts, unlimited } = view;
  const attempts = attemptsOf(view);
  const width = Math.max(...availablePegs.map((peg) => peg.length));
  const margin = String(unlimited ? attempts.length : totalAttempts).length + 3;
  // There can be 16,000 pegs to lay out. All are equally wide, so they are counted and not measured.
  const drawn = new Map(availablePegs.map((peg) => [peg, drawPeg(peg, width)]));
  const step = `${DISC} `.length + width + 1;
  const perLine = Math.max(1, Math.floor((SCREEN_WIDTH - margin) / step));
  const newLine = `\n${" ".repeat(margin)}`;

  const rows = attempts.map((attempt, index): Styled => {
    const number = styled("dim", `${index + 1}  `.padStart(margin));
    if (attempt === undefined) return [number, styled("dim", "wasted")];
    const { code, feedback } = attempt;
    const score = `│ ${describeFeedback(feedback)}`;
    const onLastLine = ((code.length - 1) % perLine) + 1;
    const hasRoom = margin + onLastLine * step + score.length < SCREEN_WIDTH;
    const gapBefore = (place: number): string => (place % perLine === 0 ? newLine : " ");
    return [
      number,
      code.map((peg, place) => [place === 0 ? "" : gapBefore(place), drawn.get(peg)!]),
      hasRoom ? " " : newLine,
      score,
    ];
  });
  return rows.length === 0 ? [] : [...rows, ""];
}

function footer(view: MastermindView): Styled {
  const { secret, secretLength, availablePegs } = view;
  if (secret !== undefined)
    return [wrap(["The code was", ...secret.map((peg) => drawPeg(peg))], " "), "."];
  const isNumbered = areNumbered(availablePegs);
  const legend = availablePegs.map((peg, index): Styled => {
    const number = String(index + 1);
    return [isNumbered && peg !== number ? styled("dim", `${number} `) : "", drawPeg(peg)];
  });
  const repeats = secretsOf(view).distinct ? "all different" : "repeats allowed";
  const lead = barsZero(view) ? ", with no leading 0" : "";
  return [
    `The code has ${count(secretLength, "peg")}, ${repeats}${lead}, out of:\n`,
    wrap(legend, "  "),
  ];
}

function drawPeg(peg: Peg, width: number = 0): Styled {
  const label = `${DISC} ${peg.padEnd(width)}`;
  const colour = colourOf(peg);
  return colour === undefined ? label : styled(colour, label);
}
