import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { forfeitLines } from "../../arena/tally.js";
import { tournamentReport } from "../../arena/tournament/report.js";
import { planOf, playPlan, type TournamentGame } from "../../arena/tournament/tournament.js";
import { count } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import { lines, type Styled } from "../../base/styled.js";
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

const REDRAW_MS = 125;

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
  const stop = new AbortController();
  // npm passes on a Ctrl-C that the terminal has already sent, so there can be two.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
  let failure: Error | undefined;
  const onFailure = (why: string, round: number): void => {
    failure ??= new Error(`In the round that begins with game ${round * plan.seats + 1}: ${why}`);
    stop.abort();
  };

  const result = await withProgress("Playing", (onProgress, aside) => {
    let [played, fraction, llr] = [0, 0, ""];
    // A round may take minutes, so the bar does not wait for one to end.
    const ticker = setInterval(() => onProgress(fraction, count(played, "game") + llr), REDRAW_MS);
    const runners = range(Math.min(jobs, rounds)).map(() => startJob(order, onFailure));
    return playPlan(plan, runners, {
      sprt,
      signal: stop.signal,
      onGame(each) {
        played++;
        saves?.write(each);
        for (const warning of warnOfForfeits(each)) aside(() => warn(warning));
      },
      onProgress: (done, test) =>
        void ([fraction, llr] = [done, test ? `, LLR ${test.llr.toFixed(2)}` : ""]),
    }).finally(() => clearInterval(ticker));
  });

  if (failure && result.games === 0) throw failure;
  if (flags.json) printJson(result);
  else print(tournamentReport(result, saves?.fileOf));
  if (csv !== undefined) orThrow(writeTextFile(csv, standingsCsv(result)));
  if (failure) throw failure;
  if (result.interrupted || (sprt && !result.sprt?.accepted)) process.exitCode = EXIT.inconclusive;
}

/** Tells of each player's first forfeit at once, so that nobody waits an hour to learn of a typo. */
function forfeitWarner(): (game: TournamentGame) => Styled[] {
  const warned = new Set<string>();
  return ({ number, players, forfeits }) =>
    players.flatMap((name, seat) => {
      if (forfeits[seat] === undefined || warned.has(name)) return [];
      warned.add(name);
      return [lines([`${name} forfeits game ${number}.`, ...forfeitLines(forfeits[seat])])];
    });
}
