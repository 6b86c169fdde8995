import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { fingerprint } from "../../base/json.js";
import { type Seed, seededRandom } from "../../base/random.js";
import { range } from "../../base/sequences.js";
import { plannerFor } from "../planning/planner.js";
import { isAside } from "../planning/playout.js";
import type { Aim } from "../planning/worth.js";
import type { Referee } from "../referee/referee.js";
import { ENDING, type Options } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import { mayBeOfSecret } from "./blame.js";
import { ENOUGH_TO_WIN } from "./conclusion.js";
import { hasTested, type PlayedGame } from "./play.js";
import { type DialogueProgram, playSession, type SessionSettings } from "./session.js";
import { END_OF_INPUT, PLAY_AGAIN } from "./spec.js";

/** Games to play at once. Programs mostly start up or pause for effect, which overlaps well. */
export const AT_ONCE = 3;
/** With this many secrets, a fault that shows for half of them is missed once in 1,000 checks. */
const ENOUGH_SECRETS = 10;
/** The same for wins over a computer that can be beaten, which leaves no choice of how. */
const ENOUGH_WINS = 10;
/** Where there is a secret, a sweep may end early as the attempts run out, so there are this many. */
const SWEEPS = 4;
/** How many wins are followed by a second game. */
const FOLLOWED_WINS = 3;
/** After this many seconds without a new secret, we assume that there are no more. */
const IDLE_SECONDS = 2;
/** The most prompts at which to try the end of input. */
const MOST_CUTS = 8;
/** After this many breakdowns of one kind, more games for their rule would only cost more timeouts. */
const ENOUGH_STALLS = 3;

const WIN: Aim = { rule: BASICS.name, outcome: "won" };
const QUICK_WIN: Aim = { ...WIN, length: "shortest" };
const LOSS: Aim = { rule: BASICS.name, outcome: "lost" };

export interface ScheduleSettings {
  readonly games: number;
  readonly seed: Seed;
  readonly isOn: (rule: string) => boolean;
  readonly isLate: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Plays all the games of a check. `isCutShort` says that the time ran out first. */
export async function playAll(
  program: DialogueProgram,
  { games, seed, isOn, isLate, onProgress }: ScheduleSettings,
): Promise<{ played: PlayedGame[]; isCutShort: boolean }> {
  const { referee } = program;
  const isGuessing = keepsSecret(referee);
  const aims = aimsFor(program, games, isOn);
  const sessions: PlayedGame[][] = [];
  const secrets = new Map<string, Options>();
  const stalls = new Map<string, number>();
  const isStalled = (rule: string): boolean => (stalls.get(rule) ?? 0) >= ENOUGH_STALLS;
  // A rule whose moves make the program break down is kept out of the games that are left.
  const isUsable = (rule: string): boolean => isOn(rule) && !isStalled(rule);
  const planFor = plannerFor(referee, isUsable);
  let [isCutShort, followedWins] = [false, 0];

  async function playOne(
    aim: Aim,
    index: number,
    settings?: SessionSettings,
  ): Promise<PlayedGame | undefined> {
    if (isStalled(BASICS.name) || isStalled(aim.rule ?? "") || (isCutShort ||= isLate()))
      return undefined;
    const random = seededRandom(seed, index);
    // A seed should play the same games whichever process ends first. So a second game has a planner
    // of its own, and follows only a planned win, unless there is a secret and any win is luck.
    const mayFollow = isUsable(PLAY_AGAIN) && (isGuessing || aim.outcome === "won");
    const again: SessionSettings["again"] = ({ outcome, planted }) =>
      aim.rule === PLAY_AGAIN || (outcome === "won" && mayFollow && followedWins++ < FOLLOWED_WINS)
        ? plannerFor(referee, isUsable)({ rule: BASICS.name, planted }, random)
        : undefined;
    const likely = random.shuffle([...secrets.values()]);
    const earlier = secrets.size > 0 ? [] : sessions.flat().map(({ turns }) => turns);
    const session = {
      likely,
      earlier,
      random,
      again,
      ...settings,
    };
    const game = (sessions[index] = await playSession(program, planFor(aim, random), session)).at(
      -1,
    )!;
    if (game.secret !== undefined) secrets.set(fingerprint(game.secret), game.secret);
    const breakdown = game.findings.find(({ kind }) => kind === "timeout" || kind === "malformed");
    const [stalled] = game.unread?.rules ?? breakdown?.suspects ?? [];
    if (stalled !== undefined) stalls.set(stalled, (stalls.get(stalled) ?? 0) + 1);
    if (index < games) onProgress?.(index / games);
    return game;
  }

  // One game goes first, so that a program that never gets to a move is started only once.
  const began = Date.now();
  const first = await playOne(aims[0]!, 0);
  if (first === undefined || (first.moves.length === 0 && first.wants === undefined))
    return { played: sessions.flat(), isCutShort };
  await pLimit(AT_ONCE).map(aims.slice(1), (aim, index) => playOne(aim, index + 1));
  const nextIndex = (): number => Math.max(sessions.length, games);

  // Each of these games is stopped at the first prompt of a new kind, until no kind is left.
  const kinds = new Set<string>();
  const cuts = (kind: string): boolean => kinds.size < kinds.add(kind).size;
  const illegal = referee.groups.find(({ name, isIllegal }) => isIllegal && isUsable(name));
  const cutAims = isOn(END_OF_INPUT)
    ? [WIN, LOSS, ...(illegal ? [{ rule: illegal.name }] : [])]
    : [];
  for (let cut = 0; cutAims.length > 0 && cut < Math.min(MOST_CUTS, games); cut++) {
    const game = await playOne(cutAims[0]!, nextIndex(), { cuts });
    if (game?.findings.some(({ subject }) => subject === END_OF_INPUT)) break;
    if (!game?.isCut) cutAims.shift();
  }

  // A program that seeds from the clock, as with srand(time(NULL)), has one secret a second.
  const seemsClocked =
    isGuessing && secrets.size > 0 && secrets.size <= Math.ceil((Date.now() - began) / 1000) + 1;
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
    await Promise.all([WIN, LOSS, {}].map((aim, index) => playOne(aim, next + index)));
    idle = secrets.size > known ? 0 : idle + 1;
  }

  // It can take many games to guess a word that is never shown, or to be dealt a start that can be won.
  const openings = new Set(sessions.flat().map(({ turns }) => fingerprint(turns[0]?.announced)));
  const hasComputer = referee.isProgram.includes(true);
  const isDealt = hasComputer && (referee.isBlind || openings.size > 1);
  function missingWin(): Aim | undefined {
    const played = sessions.flat();
    if (played.length < ENOUGH_TO_WIN || !played.every(isSound)) return undefined;
    const wins = played.filter(({ outcome }) => outcome === "won");
    if (wins.length === 0) return isGuessing || isDealt ? QUICK_WIN : undefined;
    if (hasComputer) return wins.length < ENOUGH_WINS ? QUICK_WIN : undefined;
    // It takes luck to guess a secret with just the last attempt.
    const unwon = referee.groups.find(
      ({ name, about }) =>
        about?.includes(ENDING) && hasTested(played, name) && !hasTested(wins, name),
    );
    return isGuessing && unwon ? { ...WIN, rule: unwon.name } : undefined;
  }
  const next = nextIndex();
  await pLimit(AT_ONCE).map(range(games), async (index) => {
    const aim = missingWin();
    if (aim && !isLate()) await playOne(aim, next + index);
  });
  return { played: sessions.flat(), isCutShort };
}

/** Ample time for `games`, if `done` took `seconds`. It is twice the estimate, since a limit costs nothing. */
export function secondsFor(games: number, done: number, seconds: number): number {
  // The first game, and those for the end of input, are played alone.
  const alone = (1 + MOST_CUTS) * AT_ONCE;
  return Math.ceil((2 * seconds * (games + alone)) / Math.max(done, 1));
}

/** A win, a loss and a game for each rule come first. The rest are for whatever is new. */
function aimsFor(
  { referee, groups }: DialogueProgram,
  games: number,
  isOn: ScheduleSettings["isOn"],
): Aim[] {
  // Against a secret or an opponent, a win has to be played for.
  const isContested = keepsSecret(referee) || referee.isProgram.includes(true);
  const rules = groups.filter(({ name }) => isOn(name) && name !== END_OF_INPUT);
  const sweeps = rules
    .filter((group) => group.inMove && !group.isIllegal && isAside(group))
    .map(({ name }): Aim => ({ rule: name, isSweep: true }));
  const first: Aim[] = [
    QUICK_WIN,
    LOSS,
    ...rules.map(({ name, isIllegal }): Aim => ({
      rule: name,
      outcome: name === PLAY_AGAIN ? "lost" : undefined,
      isSweep: isIllegal,
    })),
    ...sweeps,
    { ...WIN, length: "longest" },
    { rule: BASICS.name, length: "longest" },
    { rule: BASICS.name, length: "shortest" },
    ...range(referee.isHidden ? SWEEPS - 1 : 0).flatMap(() => sweeps),
  ];
  return range(games).map(
    (index) => first[index] ?? (isContested && index % 3 === 0 ? QUICK_WIN : {}),
  );
}

/** Whether the program keeps a secret of its own choosing. */
function keepsSecret({ isBlind, isHidden }: Referee): boolean {
  return isBlind && isHidden;
}

/** Whether a game had no fault that makes more games pointless. */
function isSound({ findings, unread, crash }: PlayedGame): boolean {
  return (
    (unread ?? crash) === undefined &&
    findings.every((finding) => finding.subject === END_OF_INPUT || mayBeOfSecret(finding))
  );
}
