import { type Digits, replyTo } from "../codes.js";

/** The reply to every guess for every secret. Codes are known by their index. */
export interface ReplyTable {
  /** The reply for a pair is at `secret * rowLength + guess`, and the other way round. */
  readonly replies: Uint8Array;
  readonly rowLength: number;
  /** Counts the parts of a set for every guess, leaving out the win, and gives the most. */
  countParts(set: readonly number[]): number;
  /** Each guess's number of parts in the last `countParts`. */
  readonly parts: Uint8Array;
}

/** What the vector kernels do, one guess and one code at a time. */
export function plainTable(codes: readonly Digits[]): ReplyTable {
  const rowLength = codes.length;
  const replies = new Uint8Array(rowLength * rowLength);
  codes.forEach((secret, row) =>
    replies.set(
      codes.map((guess) => replyTo(guess, secret)),
      row * rowLength,
    ),
  );
  const parts = new Uint8Array(rowLength);

  function countParts(set: readonly number[]): number {
    // For each reply, the last guess that got it.
    const lastGuess = new Int32Array(256).fill(-1);
    parts.fill(0);
    for (let guess = 0; guess < rowLength; guess++) {
      for (const secret of set) {
        const reply = replies[guess * rowLength + secret]!;
        if (secret !== guess && lastGuess[reply] !== guess) parts[guess]!++;
        lastGuess[reply] = guess;
      }
    }
    return parts.reduce((most, count) => Math.max(most, count));
  }

  return { replies, rowLength, countParts, parts };
}
