import { accept, defineGame, type TypesOf } from "turnwise";
import * as z from "zod";
import { deal, options, setup } from "./options.js";
import { flow, isSolved, OUTSIDE, type Puzzle, transferred } from "./puzzle.js";

export const rules = defineGame({
  name: "jugs",
  version: 1,
  title: "Jugs",
  summary: "Pour water between the jugs until one holds exactly what the goal asks.",
  options,
  move: z.object({ from: z.int(), to: z.int() }),
  event: z.object({ type: z.literal("Poured"), from: z.int(), to: z.int(), litres: z.int() }),
  setup,
  deal,

  start: (puzzle): Puzzle => puzzle,

  decide(puzzle, { from, to }) {
    const litres = flow(puzzle, { from, to });
    return litres.ok ? accept({ type: "Poured", from, to, litres: litres.value }) : litres;
  },

  evolve: (puzzle, poured) => transferred(puzzle, poured, poured.litres),

  status: (puzzle) => (isSolved(puzzle) ? { outcomes: ["won"] } : { toMove: [0] }),

  view: (puzzle): Puzzle => puzzle,

  *moves({ jugs, tap, drain }) {
    for (let from = 0; from < jugs.length; from++) {
      for (let to = 0; to < jugs.length; to++) if (from !== to) yield { from, to };
    }
    if (tap) for (const to of jugs.keys()) yield { from: OUTSIDE, to };
    if (drain) for (const from of jugs.keys()) yield { from, to: OUTSIDE };
  },
});

/** The types that Jugs works with. */
export type JugTypes = TypesOf<typeof rules>;
