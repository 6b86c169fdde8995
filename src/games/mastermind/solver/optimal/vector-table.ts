import { range } from "turnwise/base";
import { type Digits, winningReply } from "../codes.js";
import { batchesOf, LANES } from "../kernel/batches.js";
import {
  codeBytes,
  pegsAt,
  repliesTo,
  STOCKS_END,
  takeStock,
  writeCodes,
} from "../kernel/scoring.js";
import { assemble, type Bytes, int, lanes, loop, newMemory, type Routine } from "../kernel/wasm.js";
import type { ReplyTable } from "./reply-table.js";

/** A row is read a cache line at a time. */
const LINE = 64;

export function replyTableBytes(codeCount: number, places: number): number {
  return layoutOf(codeCount, places).end;
}

/** What lies where in memory. */
interface Layout {
  readonly rowLength: number;
  /** For each lane, the most parts that were seen in it. */
  readonly most: number;
  readonly parts: number;
  /** The offsets of a set's rows. */
  readonly set: number;
  readonly guesses: number;
  readonly codes: number;
  readonly replies: number;
  readonly end: number;
}

function layoutOf(codeCount: number, places: number): Layout {
  const rowLength = Math.ceil(codeCount / LINE) * LINE;
  const most = STOCKS_END;
  const parts = most + LINE;
  const set = parts + rowLength;
  const guesses = set + 4 * rowLength;
  const codes = guesses + places * rowLength;
  const replies = codes + codeBytes(places) * rowLength;
  return {
    rowLength,
    most,
    parts,
    set,
    guesses,
    codes,
    replies,
    end: replies + codeCount * rowLength,
  };
}

/** It throws where there is no WebAssembly with vector instructions, or no address space for it. */
export function vectorTable(codes: readonly Digits[]): ReplyTable {
  const size = codes.length;
  const places = codes[0]!.length;
  const at = layoutOf(size, places);
  const { rowLength } = at;
  const memory = newMemory(at.end);
  const kernels = assemble(routines(at, places), memory);
  const bytes = new Uint8Array(memory.buffer);
  const rows = new Uint32Array(memory.buffer, at.set, size);

  writeCodes(bytes, at.codes, codeBytes(places), codes);
  // The columns that fill up a row repeat the last code, and so change no maximum.
  bytes.set(
    batchesOf(range(rowLength).map((guess) => codes[Math.min(guess, size - 1)]!)),
    at.guesses,
  );
  for (let first = 0; first < rowLength; first += LANES) {
    kernels.fillColumns(at.guesses + first * places, at.codes + size * codeBytes(places), first);
  }

  function countParts(set: readonly number[]): number {
    for (let index = 0; index < set.length; index++) rows[index] = set[index]! * rowLength;
    kernels.countParts(0, at.set + 4 * set.length, 0);
    let most = 0;
    for (let lane = 0; lane < LANES; lane++) most = Math.max(most, bytes[at.most + lane]!);
    return most;
  }

  const parts = bytes.subarray(at.parts, at.parts + size);
  return { replies: bytes.subarray(at.replies), rowLength, countParts, parts };
}

function routines(at: Layout, places: number): Record<"fillColumns" | "countParts", Routine> {
  const win = winningReply(places);
  const origin = int.of(0);
  return {
    fillColumns([batch, end, cell], declare) {
      const code = declare.integer();
      const pegs = pegsAt(batch, places);
      return [
        takeStock(pegs, declare),
        code.set(int.of(at.codes)),
        loop(code, end.get, codeBytes(places), [
          lanes.store(cell.get, at.replies, repliesTo(code, pegs)),
          cell.set(int.add(cell.get, int.of(at.rowLength))),
        ]),
        origin,
      ];
    },

    // A guess's byte gets a bit for each of eight replies that it meets, so more replies take more bytes.
    countParts([column, end, member], declare) {
      const [cell, reply, most] = [declare.integer(), declare.vector(), declare.vector()];
      const groups = range(Math.ceil(win / 8));
      const met = range(LINE / LANES).map(() => groups.map(() => declare.vector()));
      const bitOf = (group: number): Bytes => {
        const first = 16 * (group >> 1);
        const bits = lanes.of((lane) =>
          (first + lane) >> 3 === group && first + lane < win ? 1 << (lane & 7) : 0,
        );
        return lanes.lookUp(
          bits,
          first === 0 ? reply.get : lanes.subtract(reply.get, lanes.all(first)),
        );
      };
      const meet = met.flatMap((bytes, batch) => [
        reply.set(lanes.load(cell.get, at.replies + batch * LANES)),
        ...bytes.map((byte, group) => byte.set(lanes.or(byte.get, bitOf(group)))),
      ]);
      const count = met.flatMap((bytes, batch) => [
        reply.set(
          bytes.reduce((sum, { get }) => lanes.add(sum, lanes.countBits(get)), lanes.all(0)),
        ),
        lanes.store(column.get, at.parts + batch * LANES, reply.get),
        most.set(lanes.max(most.get, reply.get)),
      ]);
      return [
        loop(column, int.of(at.rowLength), LINE, [
          ...met.flat().map((byte) => byte.set(lanes.all(0))),
          member.set(int.of(at.set)),
          loop(member, end.get, 4, [
            cell.set(int.add(int.load(member.get, 0), column.get)),
            ...meet,
          ]),
          ...count,
        ]),
        lanes.store(origin, at.most, most.get),
        origin,
      ];
    },
  };
}
