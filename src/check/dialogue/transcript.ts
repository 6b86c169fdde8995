import { count, listOf, quote } from "../../base/phrases.js";
import { lines, type Styled, styled } from "../../base/styled.js";
import type { Exchange } from "../../programs/dialogue/speaker.js";
import { unmarked, withTags } from "../../programs/pty/colours.js";
import type { PlayedGame } from "./play.js";

/** The most lines of one reply to show. Only a program that floods its output prints more. */
const MOST_LINES = 60;
/** How many lines to show from each end of a flood. */
const ENDS = 6;
const LONGEST_LINE = 300;

/** A game as a person at the terminal would have seen it, without the colours. */
export function screenOf(transcript: readonly Exchange[]): string {
  return transcript
    .map(({ typed, text }) => (typed === undefined ? "" : `${typed}\n`) + abridged(text))
    .join("");
}

/** The transcript up to the reply to a move. */
export function upToTurn({ transcript, earlier }: PlayedGame, turn: number): readonly Exchange[] {
  const replies = [...transcript.keys()].filter((index) => transcript[index]!.finds !== undefined);
  const last = replies[turn + (earlier ? earlier.moves.length + 1 : 0)];
  return last === undefined ? transcript : transcript.slice(0, last + 1);
}

/** What was sent, what came back and what each pattern captured. */
export function explained(
  { transcript, earlier, findings, unread }: PlayedGame,
  index: number,
): Styled {
  const row = (label: string, text: Styled): Styled => [styled("dim", label.padEnd(8)), text];
  return lines([
    styled("bold", `Game ${index + 1}${earlier ? ", in the same process" : ""}`),
    ...transcript
      .slice(earlier?.transcript.length)
      .flatMap(({ typed, text, prompt, finds = [] }) => [
        ...(typed === undefined ? [] : [row("sent", styled("cyan", quote(typed, Infinity)))]),
        ...abridged(text)
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => row("      |", line)),
        ...finds.map(({ name, text: found, pattern }) =>
          row("read", [
            styled("green", `${name} = ${quote(withTags(found), LONGEST_LINE)}`),
            styled("dim", `  by '${pattern}'`),
          ]),
        ),
        ...(prompt === undefined ? [] : [row("prompt", styled("green", `'${prompt}'`))]),
      ]),
    ...findings.map(({ suspects, message }) =>
      row("fault", styled("red", `${listOf(suspects, "or")}: ${message}`)),
    ),
    ...(unread ? [row("stuck", styled("yellow", unread.message))] : []),
  ]);
}

export function abridged(text: string): string {
  const all = unmarked(text)
    .split("\n")
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  const over = all.length - 2 * ENDS;
  return (
    all.length > MOST_LINES ? all.toSpliced(ENDS, over, `… ${count(over, "more line")} …`) : all
  ).join("\n");
}
