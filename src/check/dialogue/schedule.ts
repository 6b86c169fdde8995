import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type Seed, seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import type { Plan } from "../../core/referee.js";
import { ENOUGH_TO_WIN } from "./conclusion.js";
import type { PlayedGame } from "./play.js";
import { type DialogueProgram, playSession } from "./session.js";
import { END_OF_INPUT, PLAY_AGAIN } from "./spec.js";

/** Games to play at once. Programs mostly start up or pause for effect, which overlaps well. */
export const AT_ONCE = 3;
/** With this many secrets, a fault that shows for half of them is missed once in 1,000 checks. */
const ENOUGH_SECRETS = 10;
/** After this many seconds without a new secret, we assume that there are no more. */
const IDLE_SECONDS = 2;

export interface ScheduleSettings {
  readonly games: number;
  readonly seed: Seed;
  readonly isOn: (rule: string) => boolean;
  readonly isLate: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Plays the referee's plans in turn. `isCutShort` says that the time ran out first. */
export async function playAll(
  program: DialogueProgram,
  { games, seed, isOn, isLate, onProgress }: ScheduleSettings,
): Promise<{ played: PlayedGame[]; isCutShort: boolean }> {
  const schedule = scheduleOf(program, games, isOn);
  const sessions: PlayedGame[][] = [];
  const secrets = new Set<string>();
  /** The rules whose games have broken down. More games for them would only cost more timeouts. */
  const stalled = new Set<string>();
  const nextIndex = (): number => Math.max(sessions.length, schedule.length);
  let isCutShort = false;

  async function playOne(plan: Plan, index: number): Promise<void> {
    if (stalled.has(plan.rule) || (isCutShort ||= isLate())) return;
    const scenario = plan.deal(seededRandom(seed, index), [...secrets]);
    const game = (sessions[index] = await playSession(program, { scenario, rule: plan.rule })).at(
      -1,
    )!;
    if (game.secret !== undefined) secrets.add(game.secret);
    if (game.unread || game.findings.some(({ kind }) => kind === "timeout" || kind === "malformed"))
      stalled.add(plan.rule);
    onProgress?.(Math.min(1, index / schedule.length));
  }

  // One game goes first, so that a program that never gets to a move is started only once.
  const began = Date.now();
  await playOne(schedule[0]!, 0);
  const first = sessions[0]?.[0];
  if (first === undefined || (first.moves.length === 0 && first.wants === undefined))
    return { played: sessions.flat(), isCutShort };
  await pLimit(AT_ONCE).map(schedule.slice(1), (plan, index) => playOne(plan, index + 1));

  // A program that seeds from the clock, as with srand(time(NULL)), has one secret a second.
  const seconds = Math.ceil((Date.now() - began) / 1000) + 1;
  const seemsClocked = first.scenario.isBlind && secrets.size > 0 && secrets.size <= seconds;
  const isWorthAWait = (): boolean =>
    seemsClocked &&
    secrets.size < Math.min(ENOUGH_SECRETS, games / 4) &&
    !isLate() &&
    sessions.flat().every(isSound);
  for (let idle = 0; idle < IDLE_SECONDS && isWorthAWait();) {
    const known = secrets.size;
    // The clock that time() reads runs a few milliseconds behind.
    await sleep(1020 - (Date.now() % 1000));
    const next = nextIndex();
    await Promise.all(schedule.slice(0, AT_ONCE).map((plan, index) => playOne(plan, next + index)));
    idle = secrets.size > known ? 0 : idle + 1;
  }

  // A pass needs a win, and guessing a word that the program never shows can take many games.
  const lacksAWin = (): boolean =>
    first.scenario.isBlind &&
    sessions.flat().length >= ENOUGH_TO_WIN &&
    sessions.flat().every((game) => game.outcome !== "won" && isSound(game));
  const next = nextIndex();
  await pLimit(AT_ONCE).map(range(games), async (index) => {
    if (lacksAWin() && !isLate()) await playOne(schedule[0]!, next + index);
  });
  return { played: sessions.flat(), isCutShort };
}

function scheduleOf(
  { referee }: DialogueProgram,
  games: number,
  isOn: ScheduleSettings["isOn"],
): Plan[] {
  const twice = referee.plans.slice(0, 2).map((plan) => ({ ...plan, rule: PLAY_AGAIN }));
  const plans = [...referee.plans, ...twice].filter(({ rule }) => isOn(rule));
  const schedule = range(games).map((index) => plans[index % plans.length]!);
  const ending = isOn(END_OF_INPUT) ? [{ ...plans[0]!, rule: END_OF_INPUT }] : [];
  return schedule.toSpliced(plans.length, 0, ...ending);
}

/** Whether a game had no fault. One at the end of input is ignored, as no secret affects that. */
function isSound({ findings, unread }: PlayedGame): boolean {
  return unread === undefined && findings.every(({ rule }) => rule === END_OF_INPUT);
}
