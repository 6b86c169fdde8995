import * as z from "zod";
import { orThrow } from "../base/result.js";
import { validate } from "../base/validate.js";

const seconds = z.number().positive();

const NUMBERS = {
  games: z.int().min(1),
  maxMoves: z.int().min(1),
  openingMoves: z.int().min(0),
  timeout: seconds,
  clock: z.union(
    [
      z.object({ perMove: seconds }),
      z.object({ seconds, increment: z.number().min(0).optional() }),
    ],
    "give { perMove } or { seconds, increment }, in seconds above 0",
  ),
};

/** Throws for a number among the settings of `evaluate` or `tournament` with which no game could be played. */
export function requireSoundNumbers(
  settings: Partial<Record<keyof typeof NUMBERS, unknown>>,
): void {
  const given: Readonly<Record<string, unknown>> = settings;
  for (const [name, schema] of Object.entries(NUMBERS))
    if (given[name] !== undefined) orThrow(validate<unknown>(schema, given[name], name));
}
