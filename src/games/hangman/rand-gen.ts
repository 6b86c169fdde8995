/** A signed 64-bit integer. */
export type Long = bigint;

/** A generator as a value. It is guessable, so nothing but terminal Hangman draws from it. */
export interface RandGen {
  readonly seed: Long;
  /** From a seed to a number in [0, 1). */
  readonly random: (seed: Long) => number;
}

const MULTIPLIER = 15_485_863n;
const MODULUS = 2_038_074_743n;

const wrap = (value: bigint): Long => BigInt.asIntN(64, value);

function random(seed: Long): number {
  const scaled = wrap(seed * MULTIPLIER);
  // JavaScript's remainder takes the sign of a square that wrapped; this one is never negative.
  const remainder = ((wrap(scaled * scaled) % MODULUS) + MODULUS) % MODULUS;
  return Number(remainder) / Number(MODULUS);
}

/** The generator with this seed. */
export function randGen(seed: Long | number): RandGen {
  return { seed: wrap(BigInt(seed)), random };
}

/** The time, as finely as the platform tells it. */
export function nanosSinceEpoch(): Long {
  const nanos = (milliseconds: number): Long => BigInt(Math.round(milliseconds * 1e6));
  return nanos(performance.timeOrigin) + nanos(performance.now());
}

/** A generator seeded from the clock. */
export function getRandGen(): RandGen {
  return randGen(nanosSinceEpoch());
}

/** A number in [0, 1), and the generator to use next. */
export function nextRandom(generator: RandGen): [number, RandGen] {
  return [generator.random(generator.seed), { ...generator, seed: wrap(generator.seed + 1n) }];
}

/** An integer between the ends, both included. Characters stand for their code points. */
export function randomInRange(
  ends: readonly [number, number] | readonly [string, string],
  generator: RandGen,
): [number, RandGen] {
  const [low, high] = [asInteger(ends[0]), asInteger(ends[1])];
  if (low > high) throw new RangeError(`The range from ${ends[0]} to ${ends[1]} is empty.`);
  const [value, next] = nextRandom(generator);
  return [low + Math.floor(value * (high - low + 1)), next];
}

/** Words drawn one after another, without end. */
export function* drawWords(words: readonly string[], first: RandGen): Iterable<string> {
  if (words.length === 0) throw new RangeError("There must be at least one word to draw.");
  let generator = first;
  for (;;) {
    const [index, next] = randomInRange([0, words.length - 1], generator);
    yield words[index]!;
    generator = next;
  }
}

function asInteger(end: number | string): number {
  if (typeof end === "number" && Number.isSafeInteger(end)) return end;
  if (typeof end === "string" && /^.$/su.test(end)) return end.codePointAt(0)!;
  throw new RangeError(`An end of a range is an integer or one character, not "${end}".`);
}
