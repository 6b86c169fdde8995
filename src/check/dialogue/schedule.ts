import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type Seed, seededRandom } from "../../core/random.js";
import type { Plan } from "../../core/referee.js";
import { range } from "../../core/sequences.js";
import { END_OF_INPUT, PLAY_AGAIN } from "./brief.js";
import { type Examinee, type Played, sit } from "./sitting.js";

/** Programs spend their time starting up or pausing for effect, and those overlap well. */
const AT_ONCE = 3;
/** A fault that shows for half of all secrets escapes this many once in a thousand checks. */
const ENOUGH_SECRETS = 10;
/** After this many seconds that bring no new secret, there are taken to be no more. */
const BARREN_SECONDS = 2;

export interface Schedule {
  readonly games: number;
  readonly seed: Seed;
  readonly isOn: (rule: string) => boolean;
  readonly isLate: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** Plays the referee's plans in turn. `isCutShort` says that the time ran out first. */
export async function playAll(
  examinee: Examinee,
  { games, seed, isOn, isLate, onProgress }: Schedule,
): Promise<{ played: Played[]; isCutShort: boolean }> {
  const [winning, losing = winning] = examinee.referee.plans;
  const twice = [winning!, losing!].map((plan) => ({ ...plan, rule: PLAY_AGAIN }));
  const plans = [...examinee.referee.plans, ...twice].filter(({ rule }) => isOn(rule));
  const agenda = range(games).map((index) => plans[index % plans.length]!);
  if (isOn(END_OF_INPUT)) agenda.splice(plans.length, 0, { ...winning!, rule: END_OF_INPUT });

  const sittings: Played[][] = [];
  const secrets = new Set<string>();
  /** The rules whose games end in a wait. Each further one would only cost another. */
  const stalled = new Set<string>();
  let isCutShort = false;
  async function playOne(plan: Plan, index: number): Promise<void> {
    if (stalled.has(plan.rule) || (isCutShort ||= isLate())) return;
    const round = plan.deal(seededRandom(seed, index), [...secrets]);
    const played = (sittings[index] = await sit(examinee, { round, rule: plan.rule }));
    const { secret, unread, findings } = played.at(-1)!;
    if (secret !== undefined) secrets.add(secret);
    if (unread || findings.some(({ kind }) => kind === "timeout" || kind === "malformed"))
      stalled.add(plan.rule);
    onProgress?.(index / agenda.length);
  }

  const began = Date.now();
  await playOne(agenda[0]!, 0);
  const first = sittings[0]?.[0];
  const neverAsks = first?.moves.length === 0 && (first.unread ?? first.findings[0]) !== undefined;
  if (neverAsks && first.tested.length === 0 && first.findings[0]?.kind !== "wrong")
    return { played: [first], isCutShort };
  const limit = pLimit(AT_ONCE);
  const outcomes = await Promise.allSettled(
    agenda.slice(1).map((plan, index) => limit(playOne, plan, index + 1)),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;

  // A program that seeds from the clock, as with srand(time(NULL)), has one secret each second.
  const seconds = Math.floor(Date.now() / 1000) - Math.floor(began / 1000) + 1;
  const isSound = (): boolean =>
    sittings.flat().every(({ findings, unread }) => !unread && findings.length === 0);
  const seemsClocked = first?.round.isBlind && secrets.size > 0 && secrets.size <= seconds + 1;
  for (let barren = 0; seemsClocked && games >= 2 * ENOUGH_SECRETS && barren < BARREN_SECONDS;) {
    if (secrets.size >= ENOUGH_SECRETS || !isSound() || isLate()) break;
    const known = secrets.size;
    // The clock that time() reads runs a few milliseconds behind.
    await sleep(1020 - (Date.now() % 1000));
    for (const plan of plans.slice(0, 3))
      await playOne(plan, Math.max(sittings.length, agenda.length));
    barren = secrets.size > known ? 0 : barren + 1;
  }
  return { played: sittings.flat(), isCutShort };
}
