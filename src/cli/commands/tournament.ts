import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { tournamentReport } from "../../arena/tournament/report.js";
import { planOf, playPlan, type TournamentGame } from "../../arena/tournament/tournament.js";
import { count } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import type { TimeControl } from "../../core/agents/clock.js";
import { EXIT } from "../../terminal/exit-status.js";
import { print, printJson, warn } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { checkWritable, writeTextFile } from "../../terminal/text-file.js";
import { launchOf } from "../game-flags.js";
import { botFor, isBotName } from "../players/kinds.js";
import { type PlayerFlags, requireSound, surroundingsOf } from "../players/who.js";
import { openSaves, standingsCsv } from "../tournament/files.js";
import { startJob } from "../tournament/jobs.js";
import type { NamedPlayers } from "../values.js";

interface Flags extends PlayerFlags {
  player?: NamedPlayers;
  gauntlet?: boolean;
  games?: number;
  sprt?: [number, number];
  seed?: bigint;
  jobs?: number;
  openingMoves?: number;
  maxMoves?: number;
  moveTime?: number;
  bank?: TimeControl;
  restart?: boolean;
  saves?: string;
  csv?: string;
  json?: boolean;
}

export async function run(command: Command): Promise<void> {
  const flags = command.opts<Flags>();
  const { player: players = [], jobs = availableParallelism(), games, gauntlet, sprt, csv } = flags;
  const launch = launchOf(command);
  const { game, options, module, source } = launch;
  if (players.length < 2)
    throw new Error("Name two players or more, as in: --player a=mcts --player b=random");
  const { seed = 0, maxMoves, openingMoves, timeout, restart, moveTime: perMove } = flags;
  const clock = perMove === undefined ? flags.bank : { perMove };
  const settings = { options, seed: String(seed), maxMoves, openingMoves, timeout, restart, clock };
  const names = players.map(([name]) => name);
  const plan = planOf(game, names, { ...settings, games, gauntlet, sprt });

  const around = surroundingsOf(command, launch, [flags.saves]);
  await Promise.all(
    players.map(([, who]) =>
      isBotName(who) ? botFor(game, who, plan.seats) : requireSound(game, who, around),
    ),
  );
  const { rounds } = plan.schedule;
  const saves =
    flags.saves === undefined
      ? undefined
      : openSaves(flags.saves, rounds * plan.seats, players, { module, source });
  if (csv !== undefined) orThrow(checkWritable(csv));

  const order = { around, players: players.map(([, who]) => who), settings, keepsRecords: !!saves };
  const warnOfForfeits = forfeitWarner();
  let played = 0;
  const result = await untilInterrupted((signal) =>
    withProgress("Playing", (onProgress, aside) =>
      playPlan(
        plan,
        range(Math.min(jobs, rounds)).map(() => startJob(order)),
        {
          sprt,
          signal,
          onGame(each) {
            played++;
            saves?.write(each);
            for (const warning of warnOfForfeits(each)) aside(() => warn(warning));
          },
          onProgress: (fraction, test) =>
            onProgress(
              fraction,
              count(played, "game") + (test ? `, LLR ${test.llr.toFixed(2)}` : ""),
            ),
        },
      ),
    ),
  );

  if (flags.json) printJson(result);
  else print(tournamentReport(result, saves?.fileOf));
  if (csv !== undefined) orThrow(writeTextFile(csv, standingsCsv(result)));
  if (result.interrupted || (sprt && !result.sprt?.accepted)) process.exitCode = EXIT.inconclusive;
}

/** Tells of each player's first forfeit at once, so that nobody waits an hour to learn of a typo. */
function forfeitWarner(): (game: TournamentGame) => string[] {
  const warned = new Set<string>();
  return ({ number, players, forfeits }) =>
    players.flatMap((name, seat) => {
      if (forfeits[seat] === undefined || warned.has(name)) return [];
      warned.add(name);
      return `${name} forfeits game ${number}. ${forfeits[seat].message}`;
    });
}

async function untilInterrupted<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const stop = new AbortController();
  // npm passes on a Ctrl-C that the terminal has already sent, so there can be two.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
  return work(stop.signal);
}
