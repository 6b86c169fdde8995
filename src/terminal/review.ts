import { count, grouped } from "../base/phrases.js";
import { type Styled, styled } from "../base/styled.js";
import type { Review, ReviewedMove } from "../core/review.js";

export function* reviewLines({ moves, seats, withheld }: Review): Iterable<Styled> {
  if (withheld !== undefined) yield [styled("dim", withheld), "\n"];
  const width = String(moves.at(-1)?.version ?? 0).length;
  for (const reviewed of moves) yield moveLines(reviewed, width, seats > 1);
  const best = moves.filter(({ isBest }) => isBest).length;
  yield styled(
    "bold",
    `${moves.length > 0 ? "\n" : ""}As good as the best: ${grouped(best)} of ${count(moves.length, "move")}.`,
  );
}

function moveLines(
  { version, seat, text, bestText, isBest, comment, exact }: ReviewedMove,
  width: number,
  showsSeat: boolean,
): Styled {
  const indent = `\n${" ".repeat(width + 4)}`;
  return [
    styled("dim", String(version).padStart(width)),
    isBest ? styled("green", " ✓  ") : styled("yellow", " ?  "),
    showsSeat ? `seat ${seat}: ` : "",
    styled("bold", text),
    isBest || bestText === undefined ? "" : ["   best: ", styled("bold", bestText)],
    `${indent}It ${comment}.`,
    exact ? "" : styled("dim", " (Not exact.)"),
  ];
}
