import { drawHistogram } from "../../base/histogram.js";
import { columns, field, paragraphs } from "../../base/layout.js";
import { count, grouped, percent } from "../../base/phrases.js";
import { sum } from "../../base/sequences.js";
import { flatten, lines, type Styled, styled } from "../../base/styled.js";
import type { Interval } from "../statistics/intervals.js";
import { forfeitLines, repeatsLine } from "../tally.js";
import type { Evaluation } from "./evaluate.js";

/** An evaluation as `turnwise eval` prints it, as plain text that is safe on a terminal. */
export function formatEvaluation(evaluation: Evaluation): string {
  return flatten(evaluationReport(evaluation));
}

export function evaluationReport(evaluation: Evaluation): Styled {
  const { total, average, worst, refused, reason, histogram, opponents } = evaluation;
  const { playedOut = 0, unfinished = 0 } = evaluation;
  const unplayed = playedOut - sum(histogram);
  return paragraphs([
    lines([headlineOf(evaluation), intervalsLine(evaluation), ...cautions(evaluation)]),
    seatsTable(evaluation),
    worst > 0
      ? lines([
          `Moves a game: ${average.toFixed(3)} on average, ${grouped(worst)} at most, ${grouped(total)} in all.`,
          drawHistogram(histogram),
        ])
      : undefined,
    unplayed > 0 ? `${count(unplayed, "game")} ended before it could move.` : undefined,
    unfinished > 0 ? `Unfinished at --max-moves: ${count(unfinished, "game")}.` : undefined,
    `Refused moves: ${grouped(refused)}.`,
    ...departures(evaluation, "Resigned", "Lost"),
    ...(opponents ? departures(opponents, "An opponent resigned", "An opponent lost") : []),
    distanceOf(evaluation),
    reason,
  ]);
}

function headlineOf(evaluation: Evaluation): Styled {
  const { player, game, games, won, drawn, score, exhaustive, against } = evaluation;
  const { playedOut = games } = evaluation;
  const over = against
    ? `against ${against}, in each seat by turns`
    : exhaustive
      ? "every secret"
      : "a sample";
  const played = `${count(games, "game")} of ${game}`;
  // A player could raise its mean by leaving the games that go badly, so those are not passed over in silence.
  const among = playedOut < games ? `the ${grouped(playedOut)} played out of ` : "";
  if (hasOnlyScores(evaluation)) {
    const mean = `${score!.toFixed(3)} on average`;
    return styled("bold", `${player} scored ${mean} in ${among}${played} (${over}).`);
  }
  const draws = drawn > 0 ? `, and drew ${grouped(drawn)}` : "";
  return lines([
    styled(
      "bold",
      `${player} won ${grouped(won)} of ${played} (${percent(won, games)}, ${over})${draws}.`,
    ),
    score === undefined
      ? undefined
      : `Score: ${score.toFixed(3)} on average${among && `, in ${among}${grouped(games)}`}.`,
  ]);
}

function intervalsLine(evaluation: Evaluation): string | undefined {
  if (evaluation.intervals === undefined) return undefined;
  const { won, score, average } = evaluation.intervals;
  const parts = [
    !hasOnlyScores(evaluation) && `${percent(won.low, 1)} to ${percent(won.high, 1)} won`,
    score && `a score of ${rangeText(score)}`,
    average && `${rangeText(average)} moves a game`,
  ].filter((part) => typeof part === "string");
  return parts.length > 0 ? `95% intervals: ${parts.join(", ")}.` : undefined;
}

/** What would make the headline mislead, were it read alone. */
function cautions({
  games,
  distinct = games,
  bySeat,
  opponents,
}: Evaluation): (string | undefined)[] {
  const forfeited = sum((opponents?.forfeits ?? []).map((kind) => kind.games));
  return [
    forfeited > 0 ? `An opponent forfeited ${grouped(forfeited)} of these games.` : undefined,
    repeatsLine(games, distinct, bySeat?.length ?? 1),
  ];
}

function seatsTable({ bySeat, score, unfinished }: Evaluation): Styled | undefined {
  if (bySeat === undefined) return undefined;
  const counts = [
    "games",
    "won",
    "drawn",
    "lost",
    ...(unfinished ? ["unfinished" as const] : []),
  ] as const;
  const hasScores = score !== undefined;
  return columns([
    ["seat", ...counts, ...(hasScores ? ["mean score"] : [])],
    ...bySeat.map((each, seat) => [
      String(seat),
      ...counts.map((name) => grouped(each[name])),
      ...(hasScores ? [each.score?.toFixed(3) ?? "-"] : []),
    ]),
  ]);
}

function departures(
  { forfeits, resigned = 0 }: Pick<Evaluation, "forfeits" | "resigned">,
  gaveUp: string,
  lost: string,
): Styled[] {
  return [
    ...(resigned > 0 ? [`${gaveUp}: ${count(resigned, "game")}.`] : []),
    ...forfeits.map((forfeit) =>
      lines([
        `${lost} by ${forfeit.kind}: ${count(forfeit.games, "game")}. The first:`,
        field("options", JSON.stringify(forfeit.options)),
        ...forfeitLines(forfeit),
      ]),
    ),
  ];
}

function rangeText({ low, high }: Interval): string {
  return `${low.toFixed(3)} to ${high.toFixed(3)}`;
}

/** Whether no game that was played out had an outcome. */
function hasOnlyScores({ score, won, lost, drawn, forfeits, resigned = 0 }: Evaluation): boolean {
  const left = resigned + sum(forfeits.map(({ games }) => games));
  return score !== undefined && won + lost + drawn === left;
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
