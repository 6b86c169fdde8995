import type { Strategies } from "turnwise";
import { map } from "turnwise/base";
import { secretsOf } from "./house-rules.js";
import type { MastermindTypes } from "./rules.js";
import { appraise, hint, remaining } from "./solver/advice.js";
import { heuristicBot, optimalBot } from "./solver/bots.js";
import { type CodeSpace, countCodes } from "./solver/codes.js";
import type { Strategy } from "./solver/index.js";
import { allCodes } from "./view.js";

type Options = MastermindTypes["options"];

/** The largest boards on which a bot's whole tree takes a few seconds at most. */
const QUICK_OPTIMUM = { codes: 1400, places: 9 };
/** In codes times the square of the places, since more places give more replies. 5 × 8 is in. */
const QUICK_HEURISTIC = 1_000_000;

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
    const codes = countCodes(board);
    if (codes <= QUICK_OPTIMUM.codes && board.secretLength <= QUICK_OPTIMUM.places)
      return "optimal";
    return codes * board.secretLength ** 2 <= QUICK_HEURISTIC ? "entropy" : "simple";
  },

  secrets(options) {
    if (options.secret !== undefined) return { count: 1, all: () => [options] };
    const board = secretsOf(boardOf(options));
    return {
      count: countCodes(board),
      all: () => map(allCodes(board), (secret) => ({ ...options, secret })),
    };
  },
};

function boardOf({ length, secret, ...rest }: Options): CodeSpace {
  return { ...rest, secretLength: length ?? secret?.length ?? 4 };
}
