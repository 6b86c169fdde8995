import { fingerprint } from "../../base/json.js";
import { type Seed, seededRandom } from "../../base/random.js";
import { plannerFor } from "../planning/planner.js";
import type { Aim } from "../planning/worth.js";
import { keepsSecret } from "../referee/referee.js";
import type { Options } from "../referee/rulebook.js";
import { BASICS } from "../rule-groups.js";
import type { PlayedGame } from "./play.js";
import { type DialogueProgram, playSession, type SessionSettings } from "./session.js";
import { PLAY_AGAIN } from "./spec.js";

/** How many wins are followed by a second game. */
const FOLLOWED_WINS = 3;
/** After this many breakdowns of one kind, more games for their rule would only cost more timeouts. */
const ENOUGH_STALLS = 3;

export interface SeriesSettings {
  readonly games: number;
  readonly seed: Seed;
  readonly isOn: (rule: string) => boolean;
  readonly isLate: () => boolean;
  readonly onProgress?: (fraction: number) => void;
}

/** The games of one check, each of which is planned with what the earlier ones have shown. */
export interface Series {
  /** Plays one session and gives its last game, unless that is pointless. `index` seeds it, and is its place. */
  play(aim: Aim, index: number, cuts?: SessionSettings["cuts"]): Promise<PlayedGame | undefined>;
  /** The first place after those of the planned games and of all that are played. */
  nextIndex(): number;
  played(): PlayedGame[];
  /** Those that have come to light. */
  readonly secrets: ReadonlyMap<string, Options>;
  /** Whether a rule is on, and its moves do not make the program break down. */
  isUsable(rule: string): boolean;
  isCutShort(): boolean;
}

export function seriesOf(
  program: DialogueProgram,
  { games, seed, isOn, isLate, onProgress }: SeriesSettings,
): Series {
  const { referee } = program;
  const sessions: PlayedGame[][] = [];
  const secrets = new Map<string, Options>();
  const stalls = new Map<string, number>();
  const isStalled = (rule: string): boolean => (stalls.get(rule) ?? 0) >= ENOUGH_STALLS;
  const isUsable = (rule: string): boolean => isOn(rule) && !isStalled(rule);
  const planFor = plannerFor(referee, isUsable);
  let [isCutShort, followedWins] = [false, 0];

  function learnFrom({ secret, findings, unread }: PlayedGame): void {
    if (secret !== undefined) secrets.set(fingerprint(secret), secret);
    const breakdown = findings.find(({ kind }) => kind === "timeout" || kind === "malformed");
    const [stalled] = unread?.rules ?? breakdown?.suspects ?? [];
    if (stalled !== undefined) stalls.set(stalled, (stalls.get(stalled) ?? 0) + 1);
  }

  return {
    async play(aim, index, cuts) {
      if (isStalled(BASICS.name) || isStalled(aim.rule ?? "") || (isCutShort ||= isLate()))
        return undefined;
      const random = seededRandom(seed, index);
      // A seed should play the same games whichever process ends first. So a second game has a planner
      // of its own, and follows only a planned win, unless there is a secret and any win is luck.
      const mayFollow = isUsable(PLAY_AGAIN) && (keepsSecret(referee) || aim.outcome === "won");
      const again: SessionSettings["again"] = ({ outcome, planted }) =>
        aim.rule === PLAY_AGAIN ||
        (outcome === "won" && mayFollow && followedWins++ < FOLLOWED_WINS)
          ? plannerFor(referee, isUsable)({ rule: BASICS.name, planted }, random)
          : undefined;
      // Shuffling planted secrets would make the plan depend on how many games have ended.
      const likely = referee.isBlind ? random.shuffle([...secrets.values()]) : [];
      const earlier = secrets.size > 0 ? [] : sessions.flat().map(({ turns }) => turns);
      const plan = planFor(aim, random);
      const session = await playSession(program, plan, { likely, earlier, random, again, cuts });
      sessions[index] = session;
      learnFrom(session.at(-1)!);
      if (index < games) onProgress?.(index / games);
      return session.at(-1);
    },
    nextIndex: () => Math.max(sessions.length, games),
    played: () => sessions.flat(),
    secrets,
    isUsable,
    isCutShort: () => isCutShort,
  };
}
