import { MEBIBYTE } from "../../base/units.js";
import { NO_DEADLINE, type TimeLeft } from "../../core/agents/player.js";
import { Stopped } from "./obstacles.js";

/** How far an exact search may go. */
export interface SolverLimits {
  /** How many positions it may keep. The default is 50,000,000. */
  readonly maxStates?: number;
  /** How much memory they may take. The default is 1,024. */
  readonly maxMegabytes?: number;
  readonly timeLeft?: TimeLeft;
  /** Is told what fraction of the nearest limit has been used. */
  readonly onProgress?: (fraction: number) => void;
}

export const DEFAULT_LIMITS = { maxStates: 50_000_000, maxMegabytes: 1024 } as const;

/** Counts what a search keeps, and throws `Stopped` at a limit. */
export interface Budget {
  readonly maxStates: number;
  states(): number;
  addState(): void;
  /** A negative number gives memory back. */
  addBytes(bytes: number): void;
  checkTime(): void;
}

export function budgetOf(limits: SolverLimits): Budget {
  const { maxStates = DEFAULT_LIMITS.maxStates, maxMegabytes = DEFAULT_LIMITS.maxMegabytes } =
    limits;
  const { timeLeft = NO_DEADLINE, onProgress } = limits;
  const maxBytes = maxMegabytes * MEBIBYTE;
  let [states, bytes] = [0, 0];
  return {
    maxStates,
    states: () => states,
    addState() {
      if (states === maxStates) throw new Stopped({ type: "maxStates" });
      if (++states % 1024 === 0) onProgress?.(Math.max(states / maxStates, bytes / maxBytes));
    },
    addBytes(more) {
      if ((bytes += more) > maxBytes) throw new Stopped({ type: "maxMegabytes" });
    },
    checkTime() {
      if (timeLeft() <= 0) throw new Stopped({ type: "timeLeft" });
    },
  };
}
