import { defineStepGame, err, hidesNothing, ok, reject, withCapabilities } from "turnwise";
import * as z from "zod";

// Every function is pure: it changes nothing, and its only chance is the `random` that it is given.
const rules = defineStepGame({
  name: "starter",
  version: 1,
  summary: "Take one, two or three sticks in turn. Whoever takes the last one wins.",

  // Each option becomes a flag, such as --sticks 21.
  options: z.object({
    sticks: z.int().min(1).max(60).default(10).describe("how many to start with"),
  }),
  // A schema checks only the shape of a move. Whether it is allowed is for `step` to say.
  move: z.object({ take: z.int() }),
  seats: () => 2,

  start: ({ sticks }) => ({ sticks, turn: 0 }),

  step({ sticks, turn }, { take }) {
    const most = Math.min(3, sticks);
    if (take < 1 || take > most) return reject("BadCount", `Take from 1 to ${most}.`);
    return { sticks: sticks - take, turn: 1 - turn };
  },

  status({ sticks, turn }) {
    if (sticks > 0) return { toMove: [turn] };
    return { outcomes: turn === 0 ? ["lost", "won"] : ["won", "lost"] };
  },

  // All that a player may know. Leave a secret out here, and it never reaches them.
  view: (state) => state,

  moves: ({ sticks }) => [1, 2, 3].filter((take) => take <= sticks).map((take) => ({ take })),
});

// Each of these is optional.
export default withCapabilities(rules, {
  sample: hidesNothing,
  board: { module: "./board.ts", from: import.meta.url },
  text: {
    howToMove: "Type how many you take.",
    render: ({ sticks }) => `${"|".repeat(sticks)} ${sticks} left`,
    parse: (line) => (/^\d+$/.test(line) ? ok({ take: Number(line) }) : err("Type a number.")),
    format: ({ take }) => String(take),
  },
});
