// An assignment of a teacher's own. Its rules are all that the checker needs.
import { defineStepGame, reject } from "turnwise";
import * as z from "zod";

export default defineStepGame({
  name: "kayles",
  version: 1,
  summary: "Knock down one pin, or two neighbours. Whoever fells the last pin wins.",
  options: z.object({ length: z.int().min(1).max(20).default(8) }),
  move: z.object({ pin: z.int(), count: z.int() }),
  seats: () => 2,
  start: ({ length }) => ({ pins: Array.from({ length }, () => "up"), turn: 0 }),

  step({ pins, turn }, { pin, count }) {
    if (count < 1 || count > 2) return reject("BadCount", "Knock down one pin or two.");
    if (pins[pin - 1] !== "up" || pins[pin + count - 2] !== "up")
      return reject("NoPin", "No pin stands there.");
    const isHit = (index: number): boolean => index >= pin - 1 && index < pin - 1 + count;
    return { pins: pins.map((each, index) => (isHit(index) ? "down" : each)), turn: 1 - turn };
  },

  status: ({ pins, turn }) =>
    pins.includes("up")
      ? { toMove: [turn] }
      : { outcomes: turn === 0 ? ["lost", "won"] : ["won", "lost"] },

  view: (state) => state,

  moves: ({ pins }) =>
    pins.flatMap((_, index) =>
      [1, 2]
        .filter((count) => pins[index] === "up" && pins[index + count - 1] === "up")
        .map((count) => ({ pin: index + 1, count })),
    ),
});
