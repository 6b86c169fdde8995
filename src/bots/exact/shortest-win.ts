import { type Random, seededRandom } from "../../base/random.js";
import { unlessThrown } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Status } from "../../core/vocabulary.js";
import { digest } from "../digest.js";
import { listedMoves, stateAfter } from "../moves.js";
import { isForOne, noChance, Unsuited } from "../unsuited.js";
import type { PlannedMove } from "./best-play.js";
import { budgetOf, type SolverLimits } from "./budget.js";
import { type Obstacle, unlessStopped } from "./obstacles.js";
import { digestsOf, mostMovesFor } from "./positions.js";
import { positionTable } from "./tables.js";

/** A puzzle can have endlessly many positions, and this many are searched in about a second. */
export const PUZZLE_STATES = 100_000;
/** How far a trial game goes, in the bytes of its states, since those may grow with each move. */
const PROBED_BYTES = 200_000;

export interface Found {
  /** Absent where no win was found. */
  readonly steps?: readonly PlannedMove[];
  readonly states: number;
  /** The limit that left something out, so that there may be a win, or a shorter one. */
  readonly obstacle?: Obstacle;
}

interface QueueEntry {
  readonly state: unknown;
  readonly via?: { readonly before: QueueEntry; readonly move: unknown };
}

/** What an entry takes beside its state. */
const ENTRY_BYTES = 100;

/**
 * The shortest win of a puzzle: a game for one, without chance or scores. It is `undefined` for any
 * other game.
 */
export function solvePuzzle(game: Game, start: unknown, limits: SolverLimits): Found | undefined {
  function status(state: unknown): Status {
    const given = game.status(state);
    if (given.scores || !isForOne(given)) throw new Unsuited();
    return given;
  }

  /** A search by layers can meet its limit long before the first end, or the first throw of a die. */
  function playAtRandom(): void {
    const random = seededRandom(0);
    let state = start;
    for (
      let bytes = 0;
      bytes < PROBED_BYTES && status(state).toMove;
      bytes += ENTRY_BYTES + digest(state).bytes
    ) {
      const move = random.pick(listedMoves(game, game.view(state, 0), 0));
      state = stateAfter(game, state, 0, move, noChance);
    }
  }

  return unlessThrown(Unsuited, () => {
    const found = shortestWin(game, start, noChance, limits, status);
    if (found.obstacle && found.obstacle.type !== "timeLeft" && !found.steps) playAtRandom();
    return found;
  });
}

/** Searches a one-seat game breadth first. `statusOf` throws for what the caller cannot accept. */
export function shortestWin(
  game: Game,
  start: unknown,
  random: Random,
  { maxStates = PUZZLE_STATES, maxMegabytes, timeLeft, onProgress }: SolverLimits,
  statusOf: (state: unknown) => Status,
): Found {
  // The limit on states is kept here, since a full queue may still hold a win.
  const budget = budgetOf({ maxStates: Infinity, maxMegabytes, timeLeft });
  const [table, digestOf] = [positionTable(budget), digestsOf(game)];
  const mostMoves = mostMovesFor(maxStates);
  const queue: QueueEntry[] = [];
  let hasSkippedMoves = false;

  function enqueue(entry: QueueEntry): void {
    const position = digestOf(entry.state);
    if (table.find(position) !== -1) return;
    table.add(position);
    budget.addBytes(ENTRY_BYTES + (digestOf === digest ? position : digest(entry.state)).bytes);
    queue.push(entry);
  }

  const win = unlessStopped(() => {
    enqueue({ state: start });
    for (const before of queue) {
      const { outcomes } = statusOf(before.state);
      if (outcomes?.[0] === "won") return before;
      if (outcomes || budget.states() > maxStates) continue;
      onProgress?.(budget.states() / maxStates);
      const moves = listedMoves(game, game.view(before.state, 0), 0, mostMoves + 1);
      hasSkippedMoves ||= moves.length > mostMoves;
      for (const move of moves.slice(0, mostMoves)) {
        budget.checkTime();
        enqueue({ state: stateAfter(game, before.state, 0, move, random), via: { before, move } });
      }
    }
    return undefined;
  });

  const states = budget.states();
  if (!win.ok) return { states, obstacle: win.error };
  const steps = win.value && stepsTo(win.value);
  const isCutShort = hasSkippedMoves || (!steps && states > maxStates);
  return { steps, states, obstacle: isCutShort ? { type: "maxStates" } : undefined };
}

function stepsTo(entry: QueueEntry): PlannedMove[] {
  const steps: PlannedMove[] = [];
  for (let { via } = entry; via; via = via.before.via)
    steps.push({ from: via.before.state, seat: 0, move: via.move });
  return steps.toReversed();
}
