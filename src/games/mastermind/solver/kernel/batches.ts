import type { Digits } from "../codes.js";

/** A kernel works on so many guesses at once, each in a lane of its own. */
export const LANES = 16;

/** Guesses as the kernels read them: batch after batch, each with a row of lanes for every place. */
export type Batches = Uint8Array;

/** The last guess fills any lanes that are left over. */
export function batchesOf(guesses: readonly Digits[]): Batches {
  const places = guesses[0]?.length ?? 0;
  const batches = new Uint8Array(Math.ceil(guesses.length / LANES) * LANES * places);
  for (let index = 0; index * places < batches.length; index++) {
    const guess = guesses[Math.min(index, guesses.length - 1)]!;
    const lane = index % LANES;
    for (let place = 0; place < places; place++) {
      batches[(index - lane) * places + place * LANES + lane] = guess[place]!;
    }
  }
  return batches;
}

/** Fills `guess` from one lane of the batch that begins at the byte `start`. */
export function readGuess(batches: Batches, start: number, lane: number, guess: number[]): void {
  for (let place = 0; place < guess.length; place++) {
    guess[place] = batches[start + place * LANES + lane]!;
  }
}
