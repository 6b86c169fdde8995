import { defineStepGame, ok, reject, type Rejection, rejectOptions } from "turnwise";
import type { Seat, TypesOf } from "turnwise";
import { count, range, sum } from "turnwise/base";
import * as z from "zod";

const size = z.int().min(1).max(1000);

const options = z.object({
  objects: size.default(21).describe("how many objects the one pile has"),
  upTo: size
    .optional()
    .describe("the most objects that the one pile has, if its size is to be drawn at random"),
  piles: z
    .array(size)
    .min(1)
    .max(10)
    .optional()
    .describe("the sizes of several piles in place of the one, such as 3,4,5"),
  most: z
    .union([size, z.enum(["half", "all"])])
    .optional()
    .describe("how many a move may take (default: 3 from one pile, and all from several)"),
  last: z.enum(["wins", "loses"]).default("loses").describe("what taking the last object does"),
  stopsAtOne: z
    .boolean()
    .default(false)
    .describe("end with one object left, as if the next player took it"),
  first: z
    .enum(["1", "2", "random"])
    .default("1")
    .describe("which player starts, where player 1 has seat 0"),
  malformed: z
    .enum(["free", "costs"])
    .default("free")
    .describe("whether an illegal move is refused, or costs the turn"),
});

const setup = options
  .pick({ piles: true, most: true, last: true, stopsAtOne: true, malformed: true })
  .required({ piles: true, most: true })
  .extend({ first: z.enum(["1", "2"]) });

const move = z.object({ pile: z.int(), take: z.int() });

/** A position, which is both the state and the view. */
export interface Position extends Readonly<Omit<z.output<typeof setup>, "first">> {
  readonly turn: Seat;
}

/** How many objects the rule `most` allows from a pile of this size, which may have fewer. */
function limitOn(objects: number, most: Position["most"]): number {
  if (most === "all") return Infinity;
  return most === "half" ? Math.max(1, Math.floor(objects / 2)) : most;
}

/** The most that can be taken from a pile of this size. */
export function mostFrom(objects: number, most: Position["most"]): number {
  return Math.min(objects, limitOn(objects, most));
}

/** Why a move is illegal, if it is. */
export function faultIn(
  { piles, most }: Position,
  { pile, take }: z.output<typeof move>,
): Rejection | undefined {
  const objects = piles[pile - 1];
  if (objects === undefined)
    return {
      code: "NoSuchPile",
      message: `There is no pile ${pile}. The game has ${count(piles.length, "pile")}.`,
    };
  if (take < 1) return { code: "TooFew", message: "Take at least 1." };
  if (take > limitOn(objects, most))
    return { code: "TooMany", message: `You may take at most ${limitOn(objects, most)}.` };
  if (take > objects)
    return {
      code: "NotEnough",
      message: `The pile has ${objects ? `only ${objects}` : "none"} left.`,
    };
  return undefined;
}

/** The position after a move. An illegal one only loses the turn. */
export function after(position: Position, { pile, take }: z.output<typeof move>): Position {
  const { piles, turn } = position;
  const left = faultIn(position, { pile, take })
    ? piles
    : piles.with(pile - 1, piles[pile - 1]! - take);
  return { ...position, piles: left, turn: 1 - turn };
}

/** The rules of Nim. Seat 0 is player 1, and seat 1 is player 2. */
export const rules = defineStepGame({
  name: "nim",
  version: 1,
  title: "Nim",
  summary: "Take objects from a pile in turn. The last object decides who wins.",
  options,
  move,
  setup,
  seats: () => 2,

  deal({ objects, upTo, piles: given, most, first, ...houseRules }, random) {
    if (upTo !== undefined && given !== undefined)
      return rejectOptions("upTo draws the size of one pile, so it cannot be used with piles.");
    if (upTo !== undefined && upTo < objects)
      return rejectOptions(`upTo must not be under objects, which is ${objects}.`);
    if (houseRules.stopsAtOne && sum(given ?? [objects]) < 2)
      return rejectOptions("stopsAtOne needs at least 2 objects.");
    const piles = given ?? [
      upTo === undefined ? objects : objects + random.int(upTo - objects + 1),
    ];
    return ok({
      piles,
      most: most ?? (piles.length === 1 ? 3 : ("all" as const)),
      ...houseRules,
      first: first === "random" ? random.pick(["1", "2"] as const) : first,
    });
  },

  start: ({ piles, first, most, last, stopsAtOne, malformed }): Position => ({
    piles,
    turn: first === "1" ? 0 : 1,
    most,
    last,
    stopsAtOne,
    malformed,
  }),

  step(position, played) {
    const fault = position.malformed === "free" && faultIn(position, played);
    return fault ? reject(fault.code, fault.message) : after(position, played);
  },

  status({ piles, turn, last, stopsAtOne }) {
    const left = sum(piles);
    if (left > (stopsAtOne ? 1 : 0)) return { toMove: [turn] };
    const takerOfLast = left === 1 ? turn : 1 - turn;
    const winner = last === "wins" ? takerOfLast : 1 - takerOfLast;
    return { outcomes: winner === 0 ? ["won", "lost"] : ["lost", "won"] };
  },

  view: (position): Position => position,

  moves: ({ piles, most }) =>
    piles.flatMap((objects, index) =>
      range(mostFrom(objects, most)).map((fewer) => ({ pile: index + 1, take: fewer + 1 })),
    ),
});

/** The types that Nim works with. */
export type NimTypes = TypesOf<typeof rules>;
