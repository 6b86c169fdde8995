import { grouped } from "./phrases.js";
import { range, sum } from "./sequences.js";
import { joinStyled, type Styled, styled } from "./styled.js";

const MOST_ROWS = 30;
const LONGEST_BAR = 40;

/** Bars for counts of lengths from 1 up. Where there are many lengths, a row takes several. */
export function drawHistogram(counts: readonly number[]): Styled {
  const first = counts.findIndex((amount) => amount > 0);
  if (first === -1) return "";
  const size = Math.ceil((counts.length - first) / MOST_ROWS);
  const rows = range(Math.ceil((counts.length - first) / size)).map((row) => {
    const from = first + row * size;
    const amount = sum(counts.slice(from, from + size));
    return { label: size === 1 ? `${from + 1}` : `${from + 1}-${from + size}`, amount };
  });
  const most = Math.max(...rows.map(({ amount }) => amount));
  const width = rows.at(-1)!.label.length + 2;
  return joinStyled(
    rows.map(({ label, amount }) => [
      `${label.padStart(width)}  ${grouped(amount).padStart(grouped(most).length)} `,
      styled("cyan", "█".repeat(Math.ceil((LONGEST_BAR * amount) / most))),
    ]),
    "\n",
  );
}
