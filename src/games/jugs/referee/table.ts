import * as z from "zod";
import { scalar, type Terms } from "../../../core/referee.js";
import type { Jug } from "../puzzle.js";

const goal = z.union(
  [z.strictObject({ jug: z.int().optional(), amount: z.int() }), z.array(z.int())],
  "it must be like { jug: 0, amount: 4 }, { amount: 4 } or [4, 4, 0]",
);

export const options = z.strictObject({
  jugs: z.array(z.strictObject({ capacity: z.int(), amount: z.int().default(0) })).optional(),
  goal: goal.optional().describe("an amount in one jug (from 0) or in any, or every jug's amount"),
  malformed: z.enum(["free"]).optional().describe("an impossible pour changes nothing"),
});

export const spelling = z.strictObject({
  first: z.int().default(0).describe("the number of the first jug"),
  names: z.array(scalar).optional().describe("what is typed for each jug, in place of a number"),
  separator: scalar.default(" ").describe("what parts the numbers of {capacities} and {amounts}"),
});

export type JugTerms = Terms<z.output<typeof options>, z.output<typeof spelling>>;

export const RULE = {
  sameJug: "same-jug",
  noSuchJug: "no-such-jug",
  negativeIndex: "negative-index",
  solvedStart: "solved-start",
} as const;

/** A puzzle, with the further kinds of goal that programs set. */
export interface Task {
  readonly jugs: readonly Jug[];
  readonly goal: z.output<typeof goal>;
}

export function isMet({ jugs, goal: wanted }: Task): boolean {
  if (Array.isArray(wanted)) return jugs.every(({ amount }, jug) => amount === wanted[jug]);
  return jugs.some(({ amount }, jug) => amount === wanted.amount && jug === (wanted.jug ?? jug));
}

export function nameOf({ spelling: { first, names } }: JugTerms, jug: number): string {
  if (names === undefined) return String(first + jug);
  return names[jug] ?? (names.every((name) => /^\d+$/.test(name)) ? "97" : "Z");
}
