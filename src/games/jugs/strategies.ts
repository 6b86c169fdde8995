import { type Appraisal, err, type Hint, ok, type Result, type Strategies } from "turnwise";
import { count } from "turnwise/base";
import { afterMove, type PlayerMsg, type Puzzle } from "./puzzle.js";
import type { JugTypes } from "./rules.js";
import { shortestBot } from "./solver/bot.js";
import { NO_WAY, obstacleTo } from "./solver/obstacle.js";
import { type SearchLimits, search } from "./solver/search.js";

/** About half a second's search, as an appraisal takes two. */
const LIMITS: SearchLimits = { states: Infinity, bytes: 2 ** 28, work: 120_000_000 };

const OUT_OF_SIGHT =
  'A quick search finds no pours that come any nearer to the goal. "turnwise solve jugs" searches further.';

/** What a short search can tell of a position. */
type Outlook =
  | { readonly type: "solved"; readonly moves: readonly PlayerMsg[] }
  | { readonly type: "unsolvable"; readonly reason: string }
  | { readonly type: "unknown"; readonly moves: readonly PlayerMsg[]; readonly gap: number };

/** Best play at Jugs: the fewest pours. */
export const strategies: Strategies<JugTypes> = {
  hint,
  appraise: (view, _seat, move) => appraise(view, move),
  remaining(view) {
    const outlook = outlookOf(view);
    if (outlook.type !== "solved") return undefined;
    return { amount: outlook.moves.length, unit: "pours", exact: true };
  },
  bots: { shortest: shortestBot },
  yardstick: () => "shortest",
  secrets: (options) => ({ count: options.difficulty ? Infinity : 1, all: () => [options] }),
};

/**
 * Where the goal is out of sight, it heads only for a state that is nearer than the present one. The
 * next search sees that state again, a pour sooner, so hints that are followed never go in circles.
 */
function hint(puzzle: Puzzle): Result<Hint<PlayerMsg>, string> {
  const outlook = outlookOf(puzzle);
  if (outlook.type === "unsolvable") return err(`The goal is out of reach: ${outlook.reason}.`);
  const [move] = outlook.moves;
  if (move === undefined)
    return err(outlook.type === "solved" ? "The goal is reached already." : OUT_OF_SIGHT);
  if (outlook.type === "solved") return ok({ move, reason: reaches(outlook.moves), exact: true });
  const pours = count(outlook.moves.length, "pour");
  const reason = `comes within ${count(outlook.gap, "litre")} of the goal in ${pours}`;
  return ok({ move, reason, exact: false });
}

function appraise(puzzle: Puzzle, move: PlayerMsg): Appraisal<PlayerMsg> {
  const before = outlookOf(puzzle);
  if (before.type === "unsolvable") {
    const comment = "is not judged, as the goal was already out of reach";
    return { isBest: false, unjudged: true, comment, exact: true };
  }
  const [best] = before.moves;
  if (before.type === "unknown") {
    const comment = "cannot be judged, as the goal is too far off for a quick search";
    return { best, isBest: false, unjudged: true, comment, exact: false };
  }
  const asBest = { best, isBest: true, comment: reaches(before.moves), exact: true };
  if (isSamePour(move, best)) return asBest;

  const fewest = before.moves.length;
  function worse(effect: string, exact: boolean): Appraisal<PlayerMsg> {
    const comment = `${effect}, where the best takes ${count(fewest, "pour")}`;
    return { best, isBest: false, comment, exact };
  }

  const poured = afterMove(puzzle, move);
  if (!poured.ok) return worse("is not allowed", true);
  const after = outlookOf(poured.value);
  if (after.type === "unsolvable") return worse("puts the goal out of reach", true);
  if (after.type === "unknown") return worse("leaves the goal out of sight", false);
  const way = [move, ...after.moves];
  return way.length === fewest ? asBest : worse(reaches(way), true);
}

function outlookOf(puzzle: Puzzle): Outlook {
  const obstacle = obstacleTo(puzzle);
  if (obstacle !== undefined) return { type: "unsolvable", reason: obstacle };
  const { moves, gap, stoppedBy } = search(puzzle, LIMITS);
  if (gap === 0) return { type: "solved", moves };
  if (stoppedBy !== undefined) return { type: "unknown", moves, gap };
  return { type: "unsolvable", reason: NO_WAY };
}

function reaches(moves: readonly PlayerMsg[]): string {
  return `reaches the goal in ${count(moves.length, "pour")}`;
}

function isSamePour(move: PlayerMsg, other: PlayerMsg | undefined): boolean {
  return move.from === other?.from && move.to === other.to;
}
