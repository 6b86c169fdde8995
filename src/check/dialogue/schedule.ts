// Which games a check plays, and in what order.
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { fingerprint } from "../../base/json.js";
import { range } from "../../base/sequences.js";
import { isAside } from "../planning/playout.js";
import type { Aim } from "../planning/worth.js";
import { keepsSecret, type Referee } from "../referee/referee.js";
import { ENDING } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import { mayBeOfSecret } from "./blame.js";
import { ENOUGH_TO_WIN } from "./conclusion.js";
import { hasTested, type PlayedGame } from "./play.js";
import { type Series, seriesOf, type SeriesSettings } from "./series.js";
import type { DialogueProgram } from "./session.js";
import { END_OF_INPUT, PLAY_AGAIN } from "./spec.js";

/** Games to play at once. Programs mostly start up or pause for effect, which overlaps well. */
export const AT_ONCE = 3;
/** With this many secrets, a fault that shows for half of them is missed once in 1,000 checks. */
const ENOUGH_SECRETS = 10;
/** The same for wins over a computer that can be beaten, which leaves no choice of how. */
const ENOUGH_WINS = 10;
/** Where there is a secret, a sweep may end early as the attempts run out, so there are this many. */
const SWEEPS = 4;
/** After this many seconds without a new secret, we assume that there are no more. */
const IDLE_SECONDS = 2;
/** The most prompts at which to try the end of input. */
const MOST_CUTS = 8;

const WIN: Aim = { rule: BASICS.name, outcome: "won" };
const QUICK_WIN: Aim = { ...WIN, length: "shortest" };
const LOSS: Aim = { rule: BASICS.name, outcome: "lost" };

/** Plays all the games of a check. `isCutShort` says that the time ran out first. */
export async function playAll(
  program: DialogueProgram,
  settings: SeriesSettings,
): Promise<{ played: PlayedGame[]; isCutShort: boolean }> {
  const series = seriesOf(program, settings);
  const [firstAim, ...aims] = aimsFor(program, settings);
  const began = Date.now();
  // One game goes first, so that a program that never gets to a move is started only once.
  const first = await series.play(firstAim!, 0);
  if (first !== undefined && (first.moves.length > 0 || first.wants !== undefined)) {
    await pLimit(AT_ONCE).map(aims, (aim, index) => series.play(aim, index + 1));
    if (settings.isOn(END_OF_INPUT)) await tryEndOfInput(program.referee, series, settings);
    if (keepsSecret(program.referee)) await waitForSecrets(series, settings, began);
    await playForWins(program.referee, series, settings);
  }
  return { played: series.played(), isCutShort: series.isCutShort() };
}

/** Each of these games is stopped at the first prompt of a new kind, until no kind is left. */
async function tryEndOfInput(
  { groups }: Referee,
  series: Series,
  { games }: SeriesSettings,
): Promise<void> {
  const kinds = new Set<string>();
  const cuts = (kind: string): boolean => kinds.size < kinds.add(kind).size;
  const illegal = groups.find(({ name, isIllegal }) => isIllegal && series.isUsable(name));
  const aims = [WIN, LOSS, ...(illegal ? [{ rule: illegal.name }] : [])];
  for (let cut = 0; aims.length > 0 && cut < Math.min(MOST_CUTS, games); cut++) {
    const game = await series.play(aims[0]!, series.nextIndex(), cuts);
    if (game?.findings.some(({ subject }) => subject === END_OF_INPUT)) return;
    if (!game?.isCut) aims.shift();
  }
}

/** A program that seeds from the clock, as with srand(time(NULL)), has one secret a second. */
async function waitForSecrets(
  series: Series,
  { games, isLate }: SeriesSettings,
  began: number,
): Promise<void> {
  const { secrets } = series;
  if (secrets.size === 0 || secrets.size > Math.ceil((Date.now() - began) / 1000) + 1) return;
  const isWorthAWait = (): boolean =>
    secrets.size < Math.min(ENOUGH_SECRETS, games / 4) &&
    !isLate() &&
    series.played().every(isSound);
  for (let idle = 0; idle < IDLE_SECONDS && isWorthAWait();) {
    const known = secrets.size;
    // The clock that time() reads runs a few milliseconds behind.
    await sleep(1020 - (Date.now() % 1000));
    const next = series.nextIndex();
    await Promise.all([WIN, LOSS, {}].map((aim, index) => series.play(aim, next + index)));
    idle = secrets.size > known ? 0 : idle + 1;
  }
}

/** It can take many games to guess a word that is never shown, or to be dealt a start that can be won. */
async function playForWins(
  referee: Referee,
  series: Series,
  { games, isLate }: SeriesSettings,
): Promise<void> {
  const openings = new Set(series.played().map(({ turns }) => fingerprint(turns[0]?.announced)));
  const [isGuessing, hasComputer] = [keepsSecret(referee), referee.isProgram.includes(true)];
  const isDealt = hasComputer && (referee.isBlind || openings.size > 1);
  function missingWin(played: readonly PlayedGame[]): Aim | undefined {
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

  const next = series.nextIndex();
  await pLimit(AT_ONCE).map(range(games), async (index) => {
    const aim = missingWin(series.played());
    if (aim && !isLate()) await series.play(aim, next + index);
  });
}

/** Ample time for `games`, if `done` took `seconds`. It is twice the estimate, since a limit costs nothing. */
export function secondsFor(games: number, done: number, seconds: number): number {
  // The first game, and those for the end of input, are played alone.
  const alone = (1 + MOST_CUTS) * AT_ONCE;
  return Math.ceil((2 * seconds * (games + alone)) / Math.max(done, 1));
}

/** A win, a loss and a game for each rule come first. The rest are for whatever is new. */
function aimsFor({ referee, groups }: DialogueProgram, { games, isOn }: SeriesSettings): Aim[] {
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

/** Whether a game had no fault that makes more games pointless. */
function isSound({ findings, unread, crash }: PlayedGame): boolean {
  return (
    (unread ?? crash) === undefined &&
    findings.every((finding) => finding.subject === END_OF_INPUT || mayBeOfSecret(finding))
  );
}
