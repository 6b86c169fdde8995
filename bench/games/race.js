// Two seats take one or two counters in turn, so a pile of any size has twice that many positions.
import { defineStepGame, hidesNothing, withCapabilities } from "turnwise";
import * as z from "zod";

const rules = defineStepGame({
  name: "race",
  version: 1,
  options: z.object({ pile: z.int().min(1) }),
  move: z.int().min(1).max(2),
  seats: () => 2,
  start: ({ pile }) => ({ pile, turn: 0 }),
  step: ({ pile, turn }, taken) => ({ pile: Math.max(0, pile - taken), turn: 1 - turn }),
  status: ({ pile, turn }) =>
    pile > 0 ? { toMove: [turn] } : { outcomes: turn === 0 ? ["lost", "won"] : ["won", "lost"] },
  view: (state) => state,
  moves: () => [1, 2],
});

export default withCapabilities(rules, { sample: hidesNothing });
