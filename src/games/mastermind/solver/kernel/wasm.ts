// The few WebAssembly instructions that the kernels need, as functions that give their binary form.
// A kernel is assembled for one length of code, so its loops over the pegs are unrolled.
import { range } from "turnwise/base";

/** Instructions. Those that leave a value can be another's operand. */
export type Bytes = readonly number[];

export interface Variable {
  readonly get: Bytes;
  set(value: Bytes): Bytes;
}

/** Makes local variables, which begin at 0. */
export interface Declare {
  integer(): Variable;
  vector(): Variable;
}

/** Gives the body of a function that takes three integers and returns one. */
export type Routine = (
  parameters: readonly [Variable, Variable, Variable],
  declare: Declare,
) => readonly Bytes[];

export type Kernel = (first: number, second: number, third: number) => number;

export interface Memory {
  readonly buffer: ArrayBuffer;
}

// TypeScript has these types only beside those of the DOM.
declare const WebAssembly: {
  Memory: new (size: { initial: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Record<string, Kernel> };
};

const PAGE_BYTES = 2 ** 16;
const [I32, V128, END] = [0x7f, 0x7b, 0x0b];

/** LEB128, as it is written for signed numbers. Unsigned ones may be written so too. */
function number(value: number): Bytes {
  return value >= -64 && value < 64
    ? [value & 0x7f]
    : [(value & 0x7f) | 0x80, ...number(value >> 7)];
}

const joined = (parts: readonly Bytes[]): Bytes => ([] as number[]).concat(...parts);
const sized = (bytes: Bytes): Bytes => joined([number(bytes.length), bytes]);
const list = (items: readonly Bytes[]): Bytes => joined([number(items.length), ...items]);
const name = (text: string): Bytes => sized([...new TextEncoder().encode(text)]);
const simd = (opcode: number): Bytes => [0xfd, ...number(opcode)];

type Operator = (...operands: Bytes[]) => Bytes;
/** It reaches `offset` bytes past `address`. A store also takes a value. */
type Access = (address: Bytes, offset: number, value?: Bytes) => Bytes;

const operator =
  (opcode: Bytes): Operator =>
  (...operands) =>
    joined([...operands, opcode]);
const access =
  (opcode: Bytes): Access =>
  (address, offset, value = []) =>
    joined([address, value, opcode, [0], number(offset)]);

export const int = {
  of: (value: number): Bytes => [0x41, ...number(value)],
  load: access([0x28]),
  loadByte: access([0x2d]),
  add: operator([0x6a]),
  multiply: operator([0x6c]),
  equal: operator([0x46]),
  isBelow: operator([0x49]),
};

/** Sixteen lanes of a byte each. A comparison gives −1 in the lanes where it holds, and 0 elsewhere. */
export const lanes = {
  of: (valueAt: (lane: number) => number): Bytes => joined([simd(0x0c), range(16).map(valueAt)]),
  all: (value: number): Bytes => lanes.of(() => value),
  load: access(simd(0x00)),
  /** One byte, into every lane. */
  loadSplat: access(simd(0x07)),
  store: access(simd(0x0b)),
  splat: operator(simd(0x0f)),
  /** Looks each lane of the second up in the first. An index past 15 gives 0. */
  lookUp: operator(simd(0x0e)),
  equal: operator(simd(0x23)),
  above: operator(simd(0x27)),
  atMost: operator(simd(0x2a)),
  and: operator(simd(0x4e)),
  or: operator(simd(0x50)),
  countBits: operator(simd(0x62)),
  /** An integer with a bit for each lane of a comparison. */
  toBits: operator(simd(0x64)),
  add: operator(simd(0x6e)),
  addUpTo255: operator(simd(0x70)),
  subtract: operator(simd(0x71)),
  max: operator(simd(0x79)),
};

/** Four lanes of 32 bits each. */
export const wideLanes = {
  /** Four bytes, one into each lane. */
  loadBytes: (address: Bytes, offset: number): Bytes =>
    joined([access(simd(0x5c))(address, offset), simd(0x89), simd(0xa9)]),
  add: operator(simd(0xae)),
};

/** Runs the body and adds `step` to the cursor, again and again until that reaches `end`. */
export function loop(cursor: Variable, end: Bytes, step: number, body: readonly Bytes[]): Bytes {
  const advance = cursor.set(int.add(cursor.get, int.of(step)));
  return joined([[0x03, 0x40], ...body, advance, int.isBelow(cursor.get, end), [0x0d, 0, END]]);
}

export function newMemory(bytes: number): Memory {
  return new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
}

/** Compiles the routines into functions that work on this memory. */
export function assemble<Name extends string>(
  routines: Readonly<Record<Name, Routine>>,
  memory: Memory,
): Record<Name, Kernel> {
  const named = Object.entries<Routine>(routines);
  const section = (id: number, items: readonly Bytes[]): Bytes => [id, ...sized(list(items))];
  const binary = joined([
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    // The sections are types, imports, each function's type, exports and bodies.
    section(1, [[0x60, 3, I32, I32, I32, 1, I32]]),
    section(2, [joined([name("host"), name("memory"), [2, 0, 0]])]),
    section(
      3,
      named.map(() => [0]),
    ),
    section(
      7,
      named.map(([key], index) => joined([name(key), [0, index]])),
    ),
    section(
      10,
      named.map(([, routine]) => sized(bodyOf(routine))),
    ),
  ]);
  const module = new WebAssembly.Module(Uint8Array.from(binary));
  return new WebAssembly.Instance(module, { host: { memory } }).exports;
}

function bodyOf(routine: Routine): Bytes {
  const variable = (index: number): Variable => ({
    get: [0x20, ...number(index)],
    set: operator([0x21, ...number(index)]),
  });
  const locals: Bytes[] = [];
  const local = (type: number): Variable => variable(2 + locals.push([1, type]));
  const body = routine([variable(0), variable(1), variable(2)], {
    integer: () => local(I32),
    vector: () => local(V128),
  });
  return joined([list(locals), ...body, [END]]);
}
