import { range } from "turnwise/base";
import { MOST_PLACES } from "../../options.js";
import { winningReply } from "../codes.js";
import { LANES } from "../kernel/batches.js";
import {
  blacksOf,
  codeBytes,
  firstReplyWith,
  matchesOf,
  pegsAt,
  repliesTo,
  STOCKS_END,
  takeStock,
  writeCodes,
} from "../kernel/scoring.js";
import {
  assemble,
  type Bytes,
  int,
  type Kernel,
  lanes,
  loop,
  newMemory,
  type Routine,
  type Variable,
  wideLanes,
} from "../kernel/wasm.js";
import { MOST_GUESSES } from "./guesses.js";
import type { Splitter } from "./splitter.js";

/** A lane counts in a byte, so it takes this many codes at a time. */
const CHUNK = 255;
/** There is room for the replies of 16 places, and for a kernel to count a little past the last. */
const COUNTERS = 256;
const LIST_BYTES = MOST_GUESSES * MOST_PLACES;

// What lies where in memory.
const MOST = STOCKS_END;
const LANE = MOST + 1;
const COLOURING = MOST + LANES;
const COUNTS = COLOURING + LANES;
const SIZES = COUNTS + COUNTERS * LANES;
const GUESSES = SIZES + COUNTERS * LANES * 4;
const ORDERS = GUESSES + LIST_BYTES;
const CODES = ORDERS + LIST_BYTES;

/** It throws where there is no WebAssembly with vector instructions, or no address space for it. */
export function vectorSplitter(places: number, room: number): Splitter {
  const stride = strideOf(places);
  const memory = newMemory(CODES + room * stride);
  const bytes = new Uint8Array(memory.buffer);
  const { byReply, byMatches, byOrders, addUp } = assemble(routines(places), memory);
  const replies = winningReply(places) + 1;
  let end = CODES;

  function split(kernel: Kernel, batch: number, most: number, parts: number): number {
    bytes[MOST] = Math.min(most, CHUNK);
    let live = 0;
    for (let from = CODES; from < end; from += CHUNK * stride) {
      live = kernel(from, Math.min(from + CHUNK * stride, end), batch);
      if (live === 0) break;
      addUp(from === CODES ? 0 : -1, 0, parts * LANES);
    }
    return live;
  }

  return {
    room,
    workFor: (codes) => ((codes >> 2) + 12) * (places + 1),
    sizes: new Int32Array(memory.buffer, SIZES, COUNTERS * LANES),
    useCodes(codes) {
      writeCodes(bytes, CODES, stride, codes);
      end = CODES + codes.length * stride;
    },
    useGuesses: (page) => bytes.set(page, GUESSES),
    useOrders(page, colouring, lane) {
      bytes.set(page, ORDERS);
      for (let place = 0; place < places; place++) bytes[COLOURING + place] = colouring[place]!;
      bytes[LANE] = lane;
    },
    byReply: (start, most) => split(byReply, GUESSES + start, most, replies),
    byMatches: (start, most) => split(byMatches, GUESSES + start, most, places + 1),
    byOrders: (start, most) => split(byOrders, ORDERS + start, most, replies),
  };
}

/** After each code come the first replies that `byMatches` leaves for `byOrders`. */
function strideOf(places: number): number {
  return codeBytes(places) + LANES;
}

function routines(places: number): Record<"byReply" | "byMatches" | "byOrders" | "addUp", Routine> {
  const replies = winningReply(places) + 1;
  const origin = int.of(0);
  const counter = (index: number, base = origin): Bytes => lanes.load(base, COUNTS + index * LANES);
  const most = lanes.loadSplat(origin, MOST);

  /** In each lane, adds 1 to the counter that `score` picks among so many, which begin at `base`. */
  const count = (score: Variable, counters: number, base = origin): Bytes[] =>
    range(counters).map((index) => {
      const counted = lanes.subtract(
        counter(index, base),
        lanes.equal(score.get, lanes.all(index)),
      );
      return lanes.store(base, COUNTS + index * LANES, counted);
    });

  const overCodes = (code: Variable, end: Variable, body: readonly Bytes[]): Bytes[] => [
    ...range(replies).map((index) => lanes.store(origin, COUNTS + index * LANES, lanes.all(0))),
    loop(code, end.get, strideOf(places), body),
  ];

  const largest = range(replies)
    .map((index) => counter(index))
    .reduce((one, other) => lanes.max(one, other));
  const liveLanes = lanes.toBits(lanes.atMost(largest, most));

  return {
    byReply([code, end, batch], declare) {
      const reply = declare.vector();
      const pegs = pegsAt(batch, places);
      return [
        takeStock(pegs, declare),
        ...overCodes(code, end, [reply.set(repliesTo(code, pegs)), ...count(reply, replies)]),
        liveLanes,
      ];
    },

    byMatches([code, end, batch], declare) {
      const [matches, room] = [declare.vector(), declare.vector()];
      // The codes with m matches can get m + 1 replies, so there is room for that many times `most`.
      const fits = range(places + 1).map((index) => [
        ...room.set(lanes.addUpTo255(room.get, most)),
        ...lanes.atMost(counter(index), room.get),
      ]);
      return [
        takeStock(pegsAt(batch, places), declare),
        ...overCodes(code, end, [
          matches.set(matchesOf(code, places)),
          lanes.store(code.get, codeBytes(places), firstReplyWith(matches.get)),
          ...count(matches, places + 1),
        ]),
        lanes.toBits(fits.reduce<Bytes>((one, other) => lanes.and(one, other), lanes.all(255))),
      ];
    },

    // A code's matches are known, so only its blacks are left to count.
    byOrders([code, end, batch], declare) {
      const [lane, base, blacks] = [declare.integer(), declare.integer(), declare.vector()];
      const pegs = range(places).map(() => declare.vector());
      const rows = pegs.map(({ get }) => get);
      const firstReply = int.loadByte(int.add(code.get, lane.get), codeBytes(places));
      return [
        lane.set(int.loadByte(origin, LANE)),
        ...pegsAt(batch, places).map((row, place) =>
          pegs[place]!.set(lanes.lookUp(lanes.load(origin, COLOURING), row)),
        ),
        ...overCodes(code, end, [
          base.set(int.multiply(firstReply, int.of(LANES))),
          blacks.set(blacksOf(code, rows)),
          ...count(blacks, places + 1, base.get),
        ]),
        liveLanes,
      ];
    },

    // Adds the counts to the sizes. A mask of 0 drops the sizes so far, and one of −1 keeps them.
    addUp([mask, at, end], declare) {
      const size = declare.integer();
      const kept = lanes.and(lanes.load(size.get, SIZES), lanes.splat(mask.get));
      const add = loop(at, end.get, 4, [
        size.set(int.multiply(at.get, int.of(4))),
        lanes.store(size.get, SIZES, wideLanes.add(kept, wideLanes.loadBytes(at.get, COUNTS))),
      ]);
      return [add, origin];
    },
  };
}
