import { count } from "../base/phrases.js";
import { lines, type Styled, styled } from "../base/styled.js";
import type { Disclosure } from "../core/shown/disclosure.js";

/** What is said to a player who gave up, if there is anything to say. */
export function disclosureText({ moves, dealt }: Disclosure): Styled | undefined {
  if (dealt !== undefined) return lines(["This is what was dealt:", dealt.replace(/^/gm, "  ")]);
  if (moves === undefined) return undefined;
  const { length: width } = String(moves.length);
  return lines([
    `From the start, it can be won in ${count(moves.length, "move")}:`,
    ...moves.map(({ text }, index) => [
      styled("dim", `${index + 1}`.padStart(width + 2)),
      "  ",
      text,
    ]),
  ]);
}
