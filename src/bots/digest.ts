// A search asks "have I been here?" millions of times. Hashing a position where it lies takes a fifth
// of the time of writing it as JSON, and leaves 8 bytes to keep.

/** A value's 64-bit hash, and about how many bytes the value takes. */
export interface Digest {
  readonly high: number;
  readonly low: number;
  readonly bytes: number;
}

// Each kind of value begins with its own mark, so that "1", [1] and 1 differ.
const [TEXT, LIST, FIELDS, FRACTION, OTHER] = [
  0x3c6e_f372, 0x254f_f53a, 0x110e_527f, 0x1b05_688c, 0x1f83_d9ab,
];
const [WORD_BYTES, OBJECT_BYTES] = [8, 48];

const fraction = new Float64Array(1);
const fractionWords = new Int32Array(fraction.buffer);
let [high, low, bytes] = [0, 0, 0];

/** Equal values have equal digests, whatever the order of their fields. */
export function digest(value: unknown): Digest {
  high = low = bytes = 0;
  absorb(value);
  return { high, low, bytes };
}

/** 53 bits of a value's digest, as a key for a `Map`. */
export function shortDigest(value: unknown): number {
  return shortened(digest(value));
}

export function shortened(whole: Digest): number {
  return (whole.high >>> 0) * 2 ** 21 + (whole.low >>> 11);
}

function absorb(value: unknown): void {
  bytes += WORD_BYTES;
  if (typeof value === "number") absorbNumber(value);
  else if (typeof value === "string") absorbText(value);
  else if (typeof value === "boolean") mix(OTHER + Number(value));
  else if (value === null || value === undefined) mix(OTHER + 2);
  else if (Array.isArray(value)) absorbList(value);
  else if (value instanceof Map || value instanceof Set) absorbList([...value]);
  else if (typeof value === "object") absorbFields(value);
  else if (typeof value === "bigint") absorbText(`${value}n`);
}

function absorbNumber(value: number): void {
  if ((value | 0) === value) return mix(value);
  fraction[0] = value;
  mix(FRACTION);
  mix(fractionWords[0]!);
  mix(fractionWords[1]!);
}

function absorbText(text: string): void {
  bytes += text.length;
  mix(TEXT + text.length);
  for (let at = 0; at < text.length; at++) mix(text.charCodeAt(at));
}

function absorbList(items: readonly unknown[]): void {
  bytes += OBJECT_BYTES;
  mix(LIST + items.length);
  for (let at = 0; at < items.length; at++) absorb(items[at]);
}

/** The fields are hashed apart and added up, so their order does not matter. */
function absorbFields(fields: Partial<Record<string, unknown>>): void {
  bytes += OBJECT_BYTES;
  let highs = high;
  let lows = low;
  for (const name in fields) {
    const field = fields[name];
    if (field === undefined) continue;
    high = low = FIELDS;
    absorbText(name);
    absorb(field);
    // After a single round, the sums of small numbers would often agree.
    mix(FIELDS);
    highs = (highs + high) | 0;
    lows = (lows + low) | 0;
  }
  high = highs;
  low = lows;
  mix(FIELDS);
}

function mix(word: number): void {
  const a = Math.imul(high ^ word, 0x9e37_79b1);
  const b = Math.imul((low + word + 1) | 0, 0x85eb_ca6b);
  high = a ^ (a >>> 15);
  low = ((b ^ (b >>> 13)) + high) | 0;
}
