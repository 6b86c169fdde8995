import { field, paragraphs, table } from "../base/layout.js";
import { count, grouped } from "../base/phrases.js";
import { lines, type Styled, styled } from "../base/styled.js";
import type { TestResult } from "./test-game.js";

export function lawsReport({ game, matches, finished, moves, laws, failure }: TestResult): Styled {
  if (failure !== undefined) {
    const { length } = failure.moves;
    return paragraphs([
      [
        styled("red", "FAIL"),
        ` ${game} breaks the law `,
        styled("bold", failure.law),
        `: ${laws.find(({ name }) => name === failure.law)?.summary}.`,
      ],
      failure.message,
      lines([
        length === 0
          ? "It shows at the start of this match:"
          : `It shows after ${count(length, "move")} of this match:`,
        field("options", JSON.stringify(failure.options)),
        field("seed", failure.seed),
        ...failure.moves.map(({ seat, move, resigns }) =>
          field(`seat ${seat}`, resigns ? "resigns" : JSON.stringify(move)),
        ),
      ]),
    ]);
  }
  const cut = finished < matches ? `, ${grouped(matches - finished)} of them cut short` : "";
  return paragraphs([
    [
      styled("green", "PASS"),
      ` ${game}: no law was broken in ${count(moves, "move")} of ${count(matches, "match", "matches")}${cut}.`,
    ],
    finished === 0
      ? styled(
          "yellow",
          "No match came to an end. If one should have, look at status, or raise --max-moves.",
        )
      : undefined,
    table(
      laws.map(({ name, summary, status, reason }) => [
        status === "held" ? status : "not checked",
        { name, summary: reason ?? summary },
      ]),
    ),
  ]);
}
