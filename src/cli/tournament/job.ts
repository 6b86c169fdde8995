// A process that plays a tournament's rounds, one at a time, as its parent sends them.
import {
  type RoundGame,
  type RoundRunner,
  roundRunner,
  type RoundSettings,
} from "../../arena/tournament/round.js";
import type { ScheduledRound } from "../../arena/tournament/schedule.js";
import { err, explain, ok, type Result } from "../../base/result.js";
import { loadSource } from "../load-game.js";
import { contestantOf, type Surroundings } from "../players/who.js";

export interface JobOrder {
  readonly around: Surroundings;
  readonly players: readonly string[];
  readonly settings: RoundSettings;
  readonly keepsRecords: boolean;
}

export type JobReport = Result<readonly RoundGame[], string>;

async function open({ around, players, settings, keepsRecords }: JobOrder): Promise<RoundRunner> {
  const contestants = players.map((who) => contestantOf(who, around));
  return roundRunner(await loadSource(around.game), contestants, settings, keepsRecords);
}

let opened: Promise<RoundRunner> | undefined;

async function play(round: ScheduledRound): Promise<JobReport> {
  try {
    return ok(await (await opened!).play(round));
  } catch (thrown) {
    return err(explain(thrown));
  }
}

process.on("message", ({ order, round }: { order?: JobOrder; round: ScheduledRound }) => {
  opened ??= open(order!);
  // A report that comes after the parent has gone is wanted by nobody.
  void play(round).then((report) => process.send!(report, () => {}));
});

// The exit kills any program that is left, also if the parent was killed outright.
process.on("disconnect", () => {
  void Promise.allSettled([opened?.then((runner) => runner.close())]).then(() => process.exit());
});
