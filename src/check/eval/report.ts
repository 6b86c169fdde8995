import { drawHistogram } from "../../core/histogram.js";
import { count, grouped, percent } from "../../core/phrases.js";
import { type Styled, styled } from "../../core/styled.js";
import { field, lines, paragraphs } from "../layout.js";
import type { Evaluation } from "./evaluate.js";

export function evaluationReport(evaluation: Evaluation): Styled {
  const {
    player,
    game,
    games,
    won,
    drawn,
    exhaustive,
    against,
    total,
    average,
    worst,
    refused,
    reason,
  } = evaluation;
  const over = exhaustive
    ? "every secret"
    : against
      ? `against ${against}, in each seat by turns`
      : "a sample";
  const draws = drawn > 0 ? `, and drew ${grouped(drawn)}` : "";
  return paragraphs([
    styled(
      "bold",
      `${player} won ${grouped(won)} of ${count(games, "game")} of ${game} (${percent(won, games)}, ${over})${draws}.`,
    ),
    worst > 0
      ? lines([
          `Moves a game: ${average.toFixed(3)} on average, ${grouped(worst)} at most, ${grouped(total)} in all.`,
          drawHistogram(evaluation.histogram),
        ])
      : undefined,
    `Refused moves: ${grouped(refused)}.`,
    ...evaluation.forfeits.map(({ kind, games: lost, message, hint, options, stderr }) =>
      lines([
        `Lost by ${kind}: ${count(lost, "game")}. The first:`,
        field("options", JSON.stringify(options)),
        field("why", hint ? `${message} ${hint}` : message),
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

function distanceOf({ best, distance }: Evaluation): string | undefined {
  if (best === undefined || distance === undefined) return undefined;
  const theirs = `The best known strategy, ${best.strategy}, wins ${grouped(best.won)} of these in ${best.average.toFixed(3)} moves on average.`;
  const { wins, moves = 0 } = distance;
  const side = (gap: number): string => (gap > 0 ? "behind" : "ahead");
  if (wins !== 0) return `${theirs}\nThis player is ${count(Math.abs(wins), "win")} ${side(wins)}.`;
  return `${theirs}\nThis player is ${moves === 0 ? "level with it" : `${Math.abs(moves).toFixed(3)} moves a game ${side(moves)}`}.`;
}
