import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
import * as z from "zod";

const rules = defineStepGame({
  name: "pig-to-100",
  version: 1,
  options: z.object({}),
  move: z.enum(["roll", "hold"]),
  seats: () => 2,
  start: () => ({ banked: [0, 0], inHand: 0, turn: 0 }),
  step({ banked, inHand, turn }, move, { random }) {
    if (move === "hold")
      return { banked: banked.with(turn, banked[turn] + inHand), inHand: 0, turn: 1 - turn };
    const pips = 1 + random.int(6);
    return pips === 1
      ? { banked, inHand: 0, turn: 1 - turn }
      : { banked, inHand: inHand + pips, turn };
  },
  status: ({ banked, inHand, turn }) =>
    banked[turn] + inHand < 100
      ? { toMove: [turn] }
      : { outcomes: turn === 0 ? ["won", "lost"] : ["lost", "won"] },
  view: (state) => state,
  moves: () => ["roll", "hold"],
});

export default withCapabilities(rules, { sample: hidesNothing });
