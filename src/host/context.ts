import type { Catalogue } from "./catalogue.js";
import type { PlayClock } from "./clocks/play-clock.js";
import type { Engine } from "./engine/engine.js";
import type { HostLimits } from "./limits.js";
import type { HostLog } from "./log.js";
import type { HostedMatch } from "./matches/hosted-match.js";
import type { MatchStore } from "./matches/store.js";
import type { Scheduler } from "./sharing/scheduler.js";
import type { RunRules } from "./sharing/time-slices.js";

/** What the host's operations share. */
export interface Context {
  readonly catalogue: Catalogue;
  readonly store: MatchStore;
  readonly run: RunRules;
  readonly playClock: PlayClock;
  readonly engine: Engine;
  readonly log: HostLog;
  readonly scheduler: Scheduler;
  readonly limits: HostLimits;
  /** What the puzzles of the day are drawn from. Without it, one is drawn and kept in the journal. */
  readonly dailySecret?: string;
  /** Gives each new match a seed, so that it can be played again. Without it, chance is the system's. */
  readonly newSeed?: () => string;
  /** Is called with each change that this host has stored, and the client that caused it. */
  readonly onChange: (hosted: HostedMatch, client: string) => void;
}
