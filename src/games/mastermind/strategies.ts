import { map } from "../../core/sequences.js";
import type { Strategies } from "../../core/strategies.js";
import type { MastermindTypes } from "./rules.js";
import { appraise, hint, remaining } from "./solver/advice.js";
import { heuristicBot, optimalBot } from "./solver/bots.js";
import { type Board, countCodes } from "./solver/codes.js";
import type { Strategy } from "./solver/index.js";
import { allCodes } from "./view.js";

type Options = MastermindTypes["options"];

/** By places, the most colours with which `optimal` takes a few seconds at most. */
const QUICK_OPTIMUM: Readonly<Record<number, number>> = { 1: 36 };
const QUICK_HEURISTIC_CODES = 120_000;

export const strategies: Strategies<MastermindTypes> = {
  hint,
  appraise: (view, _seat, move) => appraise(view, move),
  remaining,

  bots: {
    simple: () => heuristicBot("simple"),
    knuth: () => heuristicBot("knuth"),
    expected: () => heuristicBot("expected"),
    entropy: () => heuristicBot("entropy"),
    parts: () => heuristicBot("parts"),
    optimal: optimalBot,
  },

  yardstick(options): Strategy {
    const board = boardOf(options);
    if (board.availablePegs.length <= (QUICK_OPTIMUM[board.secretLength] ?? 1)) return "optimal";
    return countCodes(board) <= QUICK_HEURISTIC_CODES ? "entropy" : "simple";
  },

  secrets(options) {
    if (options.secret !== undefined) return { count: 1, all: () => [options] };
    const board = boardOf(options);
    return {
      count: countCodes(board),
      all: () => map(allCodes(board), (secret) => ({ ...options, secret })),
    };
  },
};

function boardOf({ length, secret, availablePegs, distinct }: Options): Board {
  return { secretLength: length ?? secret?.length ?? 4, availablePegs, distinct };
}
