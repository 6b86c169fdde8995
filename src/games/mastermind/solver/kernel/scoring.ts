// How the kernels score a code against a batch of guesses.
import { range } from "turnwise/base";
import { MOST_PEGS } from "../../options.js";
import { type Digits, toReply } from "../codes.js";
import { LANES } from "./batches.js";
import { type Bytes, type Declare, int, lanes, loop, type Variable } from "./wasm.js";

/** Memory begins with a row for each colour, which says how many pegs of it each guess has. */
export const STOCKS_END = MOST_PEGS * LANES;

/** Each peg takes two bytes: its colour, and how many of that colour come before it. */
export function codeBytes(places: number): number {
  return 2 * places;
}

export function writeCodes(
  memory: Uint8Array,
  address: number,
  stride: number,
  codes: readonly Digits[],
): void {
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index]!;
    for (let place = 0, at = address + index * stride; place < code.length; place++, at += 2) {
      let before = 0;
      for (let other = 0; other < place; other++) before += Number(code[other] === code[place]);
      memory[at] = code[place]!;
      memory[at + 1] = before;
    }
  }
}

/** The rows of the batch at this address, one for each place. */
export function pegsAt(batch: Variable, places: number): Bytes[] {
  return range(places).map((place) => lanes.load(batch.get, place * LANES));
}

/** Counts each guess's pegs of each colour, which `matchesOf` needs. */
export function takeStock(pegs: readonly Bytes[], declare: Declare): Bytes {
  const [row, colour] = [declare.integer(), declare.vector()];
  return loop(row, int.of(STOCKS_END), LANES, [
    lanes.store(row.get, 0, howMany(pegs.map((peg) => lanes.equal(peg, colour.get)))),
    colour.set(lanes.add(colour.get, lanes.all(1))),
  ]);
}

export function blacksOf(code: Variable, pegs: readonly Bytes[]): Bytes {
  return howMany(pegs.map((peg, place) => lanes.equal(peg, lanes.loadSplat(code.get, 2 * place))));
}

/** A code's nth peg of a colour is matched by the guesses that have n or more of it. */
export function matchesOf(code: Variable, places: number): Bytes {
  return howMany(
    range(places).map((place) => {
      const stocks = lanes.load(int.multiply(int.loadByte(code.get, 2 * place), int.of(LANES)), 0);
      return lanes.above(stocks, lanes.loadSplat(code.get, 2 * place + 1));
    }),
  );
}

/** The reply with so many matches and no black. A table has only 16 entries, so it begins at 1 match. */
export function firstReplyWith(matches: Bytes): Bytes {
  const table = lanes.of((lane) => toReply(0, lane + 1));
  return lanes.lookUp(table, lanes.subtract(matches, lanes.all(1)));
}

/** `replyTo`, for every guess of the batch. */
export function repliesTo(code: Variable, pegs: readonly Bytes[]): Bytes {
  return lanes.add(firstReplyWith(matchesOf(code, pegs.length)), blacksOf(code, pegs));
}

function howMany(comparisons: readonly Bytes[]): Bytes {
  return comparisons.reduce((count, holds) => lanes.subtract(count, holds), lanes.all(0));
}
