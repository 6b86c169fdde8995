import type { ProgramReply } from "../../core/referee.js";
import type { Dialogue } from "./dialogue.js";
import { matchesOf, type Pattern, type Span } from "./pattern.js";

/** What one pattern found. `name` is a capture's, or else "won", "lost" or "refused". */
export interface Find extends Span {
  readonly name: string;
  readonly pattern: string;
}

/** The one capture that still belongs to a game when it is printed after that game's end. */
const SECRET = "secret";

export function endIn({ won, lost }: Dialogue, text: string): Find[] {
  return [...firstOf("won", won, text), ...firstOf("lost", lost, text)];
}

export function refusalIn({ refused }: Dialogue, text: string): Find[] {
  return firstOf("refused", refused, text);
}

/** All that the `read` patterns capture, in the order in which it was printed. */
export function capturesIn({ read }: Dialogue, text: string): Find[] {
  const finds = read.flatMap((pattern) =>
    matchesOf(pattern, text).flatMap(({ captures }) =>
      captures.map((capture) => ({ ...capture, pattern: pattern.source })),
    ),
  );
  return finds.toSorted((a, b) => a.index - b.index);
}

/** Drops the captures that follow the end of a game, since they belong to the next one. */
export function beforeNextGame(captures: readonly Find[], end: Find): Find[] {
  return captures.filter(
    ({ name, index }) => name === SECRET || index < end.index + end.text.length,
  );
}

export function replyOf(finds: readonly Find[], assume: Dialogue["assume"]): ProgramReply {
  const captures: Record<string, string[]> = {};
  for (const { name, text } of finds) (captures[name] ??= []).push(text);
  const outcome = captures.won ? "won" : captures.lost ? "lost" : undefined;
  const isRefusal = captures.refused !== undefined;
  const assumed = outcome || isRefusal ? [] : Object.keys(assume).filter((name) => !captures[name]);
  for (const name of assumed) captures[name] = [assume[name]!];
  return { captures, assumed, outcome, isRefusal };
}

function firstOf(name: string, patterns: readonly Pattern[], text: string): Find[] {
  return patterns.flatMap((pattern) =>
    matchesOf(pattern, text)
      .slice(0, 1)
      .map(({ text: whole, index }) => ({ name, text: whole, index, pattern: pattern.source })),
  );
}
