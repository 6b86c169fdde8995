import { type Digits, replyTo, winningReply } from "../codes.js";
import type { Meter } from "../progress.js";

/** Counts are kept in four bit sets, and a fifth marks those that have overflowed. */
const PLANES = 5;

/** The reply to every guess for every secret. Codes are known by their index. */
export interface ReplyTable {
  /** The reply for a pair is at `guess * codes.length + secret`. */
  readonly replies: Uint8Array;
  /** Counts the parts of a set for all guesses at once, leaving out the win, and gives the most. */
  countParts(set: readonly number[]): number;
  /** One guess's number of parts in the last `countParts`. Past 15, both may give too many. */
  partsOf(guess: number): number;
}

export function replyTableBytes(codeCount: number, places: number): number {
  return codeCount * (codeCount + 4 * Math.ceil(codeCount / 32) * winningReply(places));
}

/**
 * Each secret has a row of bit sets: for each reply, the guesses that get it. The union of a set's
 * rows says which replies each guess can get, and adding up those bits, as a circuit would, counts
 * the parts of 32 guesses at a time.
 */
export function replyTable(codes: readonly Digits[], meter: Meter): ReplyTable {
  const size = codes.length;
  const win = winningReply(codes[0]!.length);
  const words = Math.ceil(size / 32);
  const rowLength = words * win;
  const replies = new Uint8Array(size * size);
  const rows = new Int32Array(size * rowLength);
  const union = new Int32Array(rowLength);
  const counts = new Int32Array(words * PLANES);

  for (let one = 0; one < size; one++) {
    replies[one * size + one] = win;
    for (let other = 0; other < one; other++) {
      const reply = replyTo(codes[one]!, codes[other]!);
      replies[one * size + other] = replies[other * size + one] = reply;
      rows[one * rowLength + (other >> 5) * win + reply]! |= 1 << (other & 31);
      rows[other * rowLength + (one >> 5) * win + reply]! |= 1 << (one & 31);
    }
    meter(one * 10);
  }

  /** Four rows a pass. A row taken twice does no harm, so the last one fills any gap. */
  function unite(set: readonly number[]): void {
    const rowOf = (index: number): number => set[Math.min(index, set.length - 1)]! * rowLength;
    union.fill(0);
    for (let index = 0; index < set.length; index += 4) {
      const [a, b, c, d] = [rowOf(index), rowOf(index + 1), rowOf(index + 2), rowOf(index + 3)];
      for (let at = 0; at < rowLength; at++) {
        union[at]! |= rows[a + at]! | rows[b + at]! | rows[c + at]! | rows[d + at]!;
      }
    }
  }

  function countParts(set: readonly number[]): number {
    unite(set);
    meter((set.length * rowLength) >> 1);
    let most = 0;
    for (let word = 0; word < words; word++) {
      let [ones, twos, fours, eights, overflow] = [0, 0, 0, 0, 0];
      for (let at = word * win, end = at + win; at < end; at++) {
        const toOnes = union[at]!;
        const toTwos = ones & toOnes;
        const toFours = twos & toTwos;
        const toEights = fours & toFours;
        overflow |= eights & toEights;
        ones ^= toOnes;
        twos ^= toTwos;
        fours ^= toFours;
        eights ^= toEights;
      }
      const at = word * PLANES;
      counts[at] = ones;
      counts[at + 1] = twos;
      counts[at + 2] = fours;
      counts[at + 3] = eights;
      counts[at + 4] = overflow;
      most = Math.max(most, highestCount(counts, at));
    }
    return most > 15 ? win : most;
  }

  function partsOf(guess: number): number {
    const at = (guess >> 5) * PLANES;
    let parts = 0;
    for (let plane = 0; plane < PLANES; plane++) {
      parts |= ((counts[at + plane]! >>> (guess & 31)) & 1) << plane;
    }
    return parts > 15 ? win : parts;
  }

  return { replies, countParts, partsOf };
}

/** The highest of 32 counts: from the top bit down, keep those that have it, if any do. */
function highestCount(counts: Int32Array, at: number): number {
  let leaders = -1;
  let highest = 0;
  for (let plane = PLANES - 1; plane >= 0; plane--) {
    const ahead = leaders & counts[at + plane]!;
    if (ahead === 0) continue;
    leaders = ahead;
    highest |= 1 << plane;
  }
  return highest;
}
