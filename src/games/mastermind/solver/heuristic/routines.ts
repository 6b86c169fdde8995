// The vector splitter's WebAssembly, and the memory that it works on.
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
} from "../kernel/scoring.js";
import {
  type Bytes,
  int,
  lanes,
  loop,
  type Routine,
  type Variable,
  wideLanes,
} from "../kernel/wasm.js";
import { MOST_GUESSES } from "./guesses.js";

/** There is room for the replies of 16 places, and for a kernel to count a little past the last. */
export const COUNTERS = 256;
const LIST_BYTES = MOST_GUESSES * MOST_PLACES;

export const MOST: number = STOCKS_END;
export const LANE: number = MOST + 1;
export const WANTED: number = LANE + 1;
export const COLOURING: number = MOST + LANES;
const COUNTS = COLOURING + LANES;
export const SIZES: number = COUNTS + COUNTERS * LANES;
export const GUESSES: number = SIZES + COUNTERS * LANES * 4;
export const ORDERS: number = GUESSES + LIST_BYTES;
export const CODES: number = ORDERS + LIST_BYTES;

/** After each code come the first replies that `byMatches` leaves for `byOrders`. */
export function strideOf(places: number): number {
  return codeBytes(places) + LANES;
}

export function routines(
  places: number,
): Record<"byReply" | "byMatches" | "byOrders" | "gather" | "addUp", Routine> {
  const stride = strideOf(places);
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
    loop(code, end.get, stride, body),
  ];

  const firstReplyOf = (code: Variable, lane: Variable): Bytes =>
    int.loadByte(int.add(code.get, lane.get), codeBytes(places));

  const largest = range(replies)
    .map((index) => counter(index))
    .reduce((one, other) => lanes.max(one, other));
  const everyLane = int.of(2 ** LANES - 1);
  const liveLanes = lanes.toBits(lanes.atMost(largest, most));

  return {
    byReply([code, end, batch], declare) {
      const reply = declare.vector();
      const pegs = pegsAt(batch, places);
      return [
        takeStock(pegs, declare),
        ...overCodes(code, end, [reply.set(repliesTo(code, pegs)), ...count(reply, replies)]),
        everyLane,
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
      return [
        lane.set(int.loadByte(origin, LANE)),
        ...pegsAt(batch, places).map((row, place) =>
          pegs[place]!.set(lanes.lookUp(lanes.load(origin, COLOURING), row)),
        ),
        ...overCodes(code, end, [
          base.set(int.multiply(firstReplyOf(code, lane), int.of(LANES))),
          blacks.set(blacksOf(code, rows)),
          ...count(blacks, places + 1, base.get),
        ]),
        liveLanes,
      ];
    },

    // Copies the codes whose first reply is the wanted one, and gives the end of the copy. To spare a
    // branch, every code is copied, and an unwanted one is written over.
    gather([code, end, copy], declare) {
      const lane = declare.integer();
      const isWanted = int.equal(firstReplyOf(code, lane), int.loadByte(origin, WANTED));
      return [
        lane.set(int.loadByte(origin, LANE)),
        loop(code, end.get, stride, [
          ...range(Math.ceil(stride / LANES)).map((row) =>
            lanes.store(copy.get, row * LANES, lanes.load(code.get, row * LANES)),
          ),
          copy.set(int.add(copy.get, int.multiply(isWanted, int.of(stride)))),
        ]),
        copy.get,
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
