import { toReply, winningReply } from "../codes.js";
import { LANES } from "../kernel/batches.js";
import { writeCodes } from "../kernel/scoring.js";
import { assemble, type Kernel, newMemory } from "../kernel/wasm.js";
import {
  CODES,
  COLOURING,
  COUNTERS,
  GUESSES,
  LANE,
  MOST,
  ORDERS,
  routines,
  SIZES,
  strideOf,
  WANTED,
} from "./routines.js";
import type { Splitter } from "./splitter.js";

/** A lane counts in a byte, so it takes this many codes at a time. */
const CHUNK = 255;
/** With no more codes than this, trying some of them first costs more than it saves. */
const FEW_CODES = 32;

/** Codes in memory, from one address up to another. */
interface Stretch {
  start: number;
  end: number;
}

/** It throws where there is no WebAssembly with vector instructions, or no address space for it. */
export function vectorSplitter(places: number, room: number): Splitter {
  const stride = strideOf(places);
  const memory = newMemory(CODES + 2 * (room + 1) * stride);
  const bytes = new Uint8Array(memory.buffer);
  const sizes = new Int32Array(memory.buffer, SIZES, COUNTERS * LANES);
  const { byReply, byMatches, byOrders, gather, addUp } = assemble(routines(places), memory);
  const replies = winningReply(places) + 1;

  const all: Stretch = { start: CODES, end: CODES };
  /**
   * The codes that have a colouring's commonest number of matches. They are about a third of all, and
   * most of its orders leave too many of them together, so they are tried first.
   */
  const crowd: Stretch = { start: CODES, end: CODES };
  /** That number, for each lane of the last `byMatches`, and for the colouring in use. */
  const commonest = new Uint8Array(LANES);
  let crowdMatches = 0;

  const countOf = ({ start, end }: Stretch): number => (end - start) / stride;

  function split(
    kernel: Kernel,
    { start, end }: Stretch,
    batch: number,
    most: number,
    parts: number,
  ): number {
    bytes[MOST] = Math.min(most, CHUNK);
    let live = 0;
    for (let from = start; from < end; from += CHUNK * stride) {
      live = kernel(from, Math.min(from + CHUNK * stride, end), batch);
      if (live === 0) break;
      addUp(from === start ? 0 : -1, 0, parts * LANES);
    }
    return live;
  }

  /** Of the parts from `first` to `last`, the one that is largest in a lane. */
  function largestPart(lane: number, first: number, last: number): number {
    let largest = first;
    for (let part = first + 1; part <= last; part++)
      if (sizes[part * LANES + lane]! > sizes[largest * LANES + lane]!) largest = part;
    return largest;
  }

  /** Whether any order in the batch leaves no more than `most` of the crowd together. */
  function splitsCrowd(batch: number, most: number): boolean {
    if (countOf(crowd) <= most) return true;
    if (split(byOrders, crowd, batch, most, replies) === 0) return false;
    const first = toReply(0, crowdMatches);
    for (let lane = 0; lane < LANES; lane++)
      if (sizes[largestPart(lane, first, first + crowdMatches) * LANES + lane]! <= most)
        return true;
    return false;
  }

  return {
    room,
    workFor: (codes) => ((codes >> 2) + 12) * (places + 1),
    sizes,
    useCodes(codes) {
      writeCodes(bytes, CODES, stride, codes);
      all.end = crowd.start = crowd.end = CODES + codes.length * stride;
    },
    useGuesses: (page) => bytes.set(page, GUESSES),
    useOrders(page, colouring, lane) {
      bytes.set(page, ORDERS);
      for (let place = 0; place < places; place++) bytes[COLOURING + place] = colouring[place]!;
      bytes[LANE] = lane;
      if (countOf(all) <= FEW_CODES) return;
      crowdMatches = commonest[lane]!;
      bytes[WANTED] = toReply(0, crowdMatches);
      crowd.end = gather(all.start, all.end, crowd.start);
    },
    byReply: (start) => void split(byReply, all, GUESSES + start, Infinity, replies),
    byMatches(start, most) {
      const live = split(byMatches, all, GUESSES + start, most, places + 1);
      if (live !== 0 && countOf(all) > FEW_CODES)
        for (let lane = 0; lane < LANES; lane++) commonest[lane] = largestPart(lane, 0, places);
      return live;
    },
    byOrders: (start, most) =>
      splitsCrowd(ORDERS + start, most) ? split(byOrders, all, ORDERS + start, most, replies) : 0,
  };
}
