import { fingerprint } from "../base/json.js";
import type { Random } from "../base/random.js";
import type { Game } from "../core/game.js";
import { NO_DEADLINE, type TimeLeft } from "../core/player.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves, MOST_MOVES, stateAfter } from "./moves.js";

export const DEFAULT_POSITIONS = 100_000;

export interface PathStep<T extends GameTypes> {
  readonly from: T["state"];
  readonly move: T["move"];
}

export interface Found<T extends GameTypes> {
  /** Absent where no win was found. */
  readonly steps?: readonly PathStep<T>[];
  readonly positions: number;
  /** Whether a limit left something out, so that there may be a win, or a shorter one. */
  readonly isCutShort: boolean;
}

interface QueueEntry<T extends GameTypes> {
  readonly state: T["state"];
  readonly via?: { readonly before: QueueEntry<T>; readonly move: T["move"] };
}

export interface SearchLimits {
  /** About how many positions to keep. */
  readonly positions: number;
  /** How many moves to try from each. */
  readonly moves?: number;
  readonly timeLeft?: TimeLeft;
  readonly onProgress?: (fraction: number) => void;
}

/** Searches a one-seat game breadth first. */
export function shortestWin<T extends GameTypes>(
  game: Game<T>,
  start: T["state"],
  random: Random,
  {
    positions: most,
    moves: mostMoves = MOST_MOVES,
    timeLeft = NO_DEADLINE,
    onProgress,
  }: SearchLimits,
): Found<T> {
  const queue: QueueEntry<T>[] = [{ state: start }];
  const seen = new Set([fingerprint(start)]);
  let hasSkippedMoves = false;
  for (const visit of queue) {
    const { toMove, outcomes } = game.status(visit.state);
    if (toMove ? toMove.some((seat) => seat !== 0) : outcomes.length !== 1) {
      throw new TypeError(
        `Breadth-first search is for games with one seat, and ${game.name} has more.`,
      );
    }
    if (outcomes?.[0] === "won")
      return { steps: stepsTo(visit), positions: seen.size, isCutShort: hasSkippedMoves };
    // Once the table is full, what is already in the queue may still hold a win.
    if (outcomes || seen.size > most) continue;
    if (timeLeft() <= 0) return { positions: seen.size, isCutShort: true };
    onProgress?.(seen.size / most);
    const moves = listedMoves(game, game.view(visit.state, 0), 0, mostMoves + 1);
    hasSkippedMoves ||= moves.length > mostMoves;
    for (const move of moves.slice(0, mostMoves)) {
      const state = stateAfter(game, visit.state, 0, move, random);
      const { size } = seen;
      if (seen.add(fingerprint(state)).size > size)
        queue.push({ state, via: { before: visit, move } });
    }
  }
  return { positions: seen.size, isCutShort: hasSkippedMoves || seen.size > most };
}

function stepsTo<T extends GameTypes>(visit: QueueEntry<T>): PathStep<T>[] {
  const steps: PathStep<T>[] = [];
  for (let { via } = visit; via; via = via.before.via)
    steps.push({ from: via.before.state, move: via.move });
  return steps.toReversed();
}
