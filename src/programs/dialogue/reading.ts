import type { Dialogue } from "./dialogue.js";
import { matchesOf, type Pattern, type Span } from "./pattern.js";

/** The ways to end. Where a reply fits several, the first of them counts. */
export const ENDINGS = ["won", "drawn", "lost"] as const;
export type Ending = (typeof ENDINGS)[number];

/** What one pattern found. `name` is a capture's, or else the pattern's key, such as "won". */
export interface Find extends Span {
  readonly name: string;
  readonly pattern: string;
  readonly isCapture: boolean;
}

/** What a dialogue's patterns found in all that a program printed between two moves. */
export interface ProgramReply {
  /** Each name's captures, in the order in which they were printed, with their colours marked. */
  readonly captures: Readonly<Record<string, readonly string[]>>;
  /** The captures that no pattern found, and that the dialogue supplied. */
  readonly assumed: readonly string[];
  readonly endings: readonly Ending[];
  readonly isRefusal: boolean;
}

/** The one capture that still belongs to a game when it is printed after that game's end. */
export const SECRET = "secret";

/** The first match of each pattern under these keys, with what it captures. */
export function findsUnder(
  keys: readonly (Ending | "refused")[],
  dialogue: Dialogue,
  text: string,
): Find[] {
  return keys.flatMap((name) =>
    dialogue[name].flatMap((pattern) => {
      const [match] = matchesOf(pattern, text);
      if (match === undefined) return [];
      const { captures, ...whole } = match;
      const found = { ...whole, name, pattern: pattern.source, isCapture: false };
      return [found, ...captures.map((capture) => asFind(pattern, capture))];
    }),
  );
}

/** All that the `read` patterns capture, in the order in which it was printed. */
export function capturesIn({ read }: Dialogue, text: string): Find[] {
  const finds = read.flatMap((pattern) =>
    matchesOf(pattern, text).flatMap(({ captures }) =>
      captures.map((capture) => asFind(pattern, capture)),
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
  for (const { name, text, isCapture } of finds) if (isCapture) (captures[name] ??= []).push(text);
  const fits = (key: string): boolean => finds.some((find) => !find.isCapture && find.name === key);
  const [endings, isRefusal] = [ENDINGS.filter(fits), fits("refused")];
  const isPlain = endings.length === 0 && !isRefusal;
  const assumed = isPlain ? Object.keys(assume).filter((name) => !captures[name]) : [];
  for (const name of assumed) captures[name] = [assume[name]!];
  return { captures, assumed, endings, isRefusal };
}

/** The lines that no pattern fits, from the end of the game on if the text has one. */
export function unreadLines(dialogue: Dialogue, text: string): string[] {
  const ends = findsUnder(ENDINGS, dialogue, text);
  const isRead = new Uint8Array(text.length + 1);
  for (const { index, text: found } of [...ends, ...capturesIn(dialogue, text)])
    isRead.fill(1, index, index + Math.max(1, found.length));
  return Array.from(text.matchAll(/.+/g))
    .filter(({ 0: line, index }) => {
      const isTouched = isRead.subarray(index, index + line.length + 1).includes(1);
      return line.trim() !== "" && index >= (ends[0]?.index ?? 0) && !isTouched;
    })
    .map(([line]) => line);
}

function asFind({ source }: Pattern, capture: Span & { readonly name: string }): Find {
  return { ...capture, pattern: source, isCapture: true };
}
