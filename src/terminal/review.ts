import { type Styled, styled } from "../base/styled.js";
import { commentOn, gradeOf, SIGNS, tallyOf } from "../core/grades.js";
import type { Review, ReviewedMove } from "../core/review.js";

/** Gives each move's lines as soon as `moves` gives the move. None has a number above `highest`. */
export function* reviewLines(
  { seats, withheld }: Omit<Review, "moves">,
  moves: Iterable<ReviewedMove>,
  highest: number,
): Iterable<Styled> {
  if (withheld !== undefined) yield [styled("dim", withheld), "\n"];
  const bySeat = Array.from({ length: seats }, (): ReviewedMove[] => []);
  for (const reviewed of moves) {
    bySeat[reviewed.seat]!.push(reviewed);
    yield moveLines(reviewed, String(highest).length, seats > 1);
  }
  const tallies = bySeat.flatMap((own, seat) =>
    own.length === 0 ? [] : [tallyOf(own, seats > 1 ? `seat ${seat}'s ` : "")],
  );
  yield styled(
    "bold",
    tallies.length === 0 ? "There is no move to review." : `\n${tallies.join("\n")}`,
  );
}

function moveLines(reviewed: ReviewedMove, width: number, showsSeat: boolean): Styled {
  const { number, undone, seat, text, bestText } = reviewed;
  const grade = gradeOf(reviewed);
  return [
    styled("dim", String(number).padStart(width)),
    styled(grade === "best" ? "green" : "yellow", ` ${SIGNS[grade].padEnd(3)}`),
    showsSeat ? `seat ${seat}: ` : "",
    styled("bold", text),
    undone ? " (taken back)" : "",
    grade === "mistake" && bestText !== undefined ? ["   best: ", styled("bold", bestText)] : "",
    `\n${" ".repeat(width + 4)}${commentOn(reviewed)}`,
  ];
}
