import * as z from "zod";
import { accept, defineGame, withCapabilities } from "../../src/index.js";

/** Two seats roll in turn, and the first to reach the target wins: seats and chance in mid-game. */
export const dice = withCapabilities(
  defineGame({
    name: "dice",
    version: 1,
    options: z.object({ target: z.int().default(1000) }),
    move: z.literal("roll"),
    event: z.object({ pips: z.int() }),
    seats: () => 2,
    start: ({ target }) => ({ target, totals: [0, 0], turn: 0 }),
    decide: (_state, _move, { random }) => accept({ pips: 1 + random.int(6) }),
    evolve: ({ target, totals, turn }, { pips }) => ({
      target,
      totals: totals.with(turn, totals[turn] + pips),
      turn: 1 - turn,
    }),
    status: ({ target, totals, turn }) =>
      totals.some((total) => total >= target)
        ? { outcomes: totals.map((total) => (total >= target ? "won" : "lost")) }
        : { toMove: [turn] },
    view: ({ totals }) => ({ totals }),
    moves: () => ["roll"],
  }),
  { undo: true },
);
