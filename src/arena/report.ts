import { drawHistogram } from "../base/histogram.js";
import { field, paragraphs } from "../base/layout.js";
import { count, grouped, percent, quote } from "../base/phrases.js";
import { flatten, lines, type Styled, styled } from "../base/styled.js";
import type { Evaluation } from "./evaluate.js";

const LONGEST_SENT = 200;

/** An evaluation as `turnwise eval` prints it, as plain text that is safe on a terminal. */
export function formatEvaluation(evaluation: Evaluation): string {
  return flatten(evaluationReport(evaluation));
}

export function evaluationReport(evaluation: Evaluation): Styled {
  const { games, total, average, worst, refused, reason, histogram, forfeits } = evaluation;
  const shown = [...histogram, ...forfeits.map((forfeit) => forfeit.games)];
  const unplayed = shown.reduce((rest, each) => rest - each, games);
  return paragraphs([
    headlineOf(evaluation),
    worst > 0
      ? lines([
          `Moves a game: ${average.toFixed(3)} on average, ${grouped(worst)} at most, ${grouped(total)} in all.`,
          drawHistogram(histogram),
        ])
      : undefined,
    unplayed > 0 ? `${count(unplayed, "game")} ended before it could move.` : undefined,
    `Refused moves: ${grouped(refused)}.`,
    ...forfeits.map(({ kind, games: lost, message, hint, options, text, stderr }) =>
      lines([
        `Lost by ${kind}: ${count(lost, "game")}. The first:`,
        field("options", JSON.stringify(options)),
        field("why", hint ? `${message} ${hint}` : message),
        ...(text === undefined ? [] : [field("sent", quote(text, LONGEST_SENT))]),
        ...(stderr
          ? stderr
              .trimEnd()
              .split("\n")
              .slice(-5)
              .map((line) => styled("dim", `  | ${line}`))
          : []),
      ]),
    ),
    distanceOf(evaluation),
    reason,
  ]);
}

function headlineOf(evaluation: Evaluation): Styled {
  const { player, game, games, won, drawn, score, exhaustive, against } = evaluation;
  const over = exhaustive
    ? "every secret"
    : against
      ? `against ${against}, in each seat by turns`
      : "a sample";
  const played = `${count(games, "game")} of ${game}`;
  const mean = score === undefined ? undefined : `${score.toFixed(3)} on average`;
  if (hasOnlyScores(evaluation))
    return styled("bold", `${player} scored ${mean} in ${played} (${over}).`);
  const draws = drawn > 0 ? `, and drew ${grouped(drawn)}` : "";
  return lines([
    styled(
      "bold",
      `${player} won ${grouped(won)} of ${played} (${percent(won, games)}, ${over})${draws}.`,
    ),
    mean && `Score: ${mean}.`,
  ]);
}

/** Whether no game that was played out had an outcome. */
function hasOnlyScores({ score, won, lost, drawn, forfeits }: Evaluation): boolean {
  const forfeited = forfeits.reduce((sum, { games }) => sum + games, 0);
  return score !== undefined && won + lost + drawn === forfeited;
}

function distanceOf(evaluation: Evaluation): string | undefined {
  const { best, distance } = evaluation;
  if (best === undefined || distance === undefined) return undefined;
  if (best.score !== undefined && best.won === 0 && hasOnlyScores(evaluation))
    return `The best known strategy, ${best.strategy}, scores ${best.score.toFixed(3)} in these.`;
  // The average is over lost games too, so it is not the length of a win.
  const length = best.total > 0 ? `, and takes ${best.average.toFixed(3)} moves a game` : "";
  const theirs = `The best known strategy, ${best.strategy}, wins ${grouped(best.won)} of these${length}.`;
  return `${theirs}\nThis player ${standingOf(distance)}.`;
}

function standingOf({ wins, moves }: NonNullable<Evaluation["distance"]>): string {
  const side = (gap: number): string => (gap > 0 ? "behind" : "ahead");
  if (wins !== 0) return `is ${count(Math.abs(wins), "win")} ${side(wins)}`;
  if (moves === undefined) return "wins as many";
  return moves === 0
    ? "is level with it"
    : `is ${Math.abs(moves).toFixed(3)} moves a game ${side(moves)}`;
}
