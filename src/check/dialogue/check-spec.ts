import { count } from "../../base/phrases.js";
import { seededRandom } from "../../base/random.js";
import type { Styled } from "../../base/styled.js";
import { BASIC_RULE } from "../../core/referee.js";
import type { Invocation } from "../../programs/invocation.js";
import { DEFAULT_TIMEOUT } from "../../programs/timeouts.js";
import { readMoves } from "../read-moves.js";
import type { CheckResult, DialogueResult } from "../result.js";
import { type GroupChoice, groupsOff } from "../rule-groups.js";
import type { DialogueSettings } from "./check-dialogue.js";
import { conclude, type Doubt } from "./conclusion.js";
import { failureOf } from "./failure.js";
import { ruleOutLuck } from "./luck.js";
import type { PlayedGame } from "./play.js";
import { playAll } from "./schedule.js";
import { type DialogueProgram, playSession } from "./session.js";
import type { DialogueSpec } from "./spec.js";
import { abridged, explained, screenOf, upToTurn } from "./transcript.js";

const DEFAULT_GAMES = 40;
const DEFAULT_SECONDS = 120;

export interface SpecSettings extends Omit<
  DialogueSettings,
  "options" | "cwd" | "onGame" | "onWarning"
> {
  /** As in `DialogueSettings`, but with colours. */
  readonly onGame?: (explanation: Styled) => void;
}

/** What `checkDialogue` does once it has read the dialogue. A class reads it once for everyone. */
export async function checkBySpec(
  spec: DialogueSpec,
  invocation: Invocation,
  settings: SpecSettings = {},
): Promise<CheckResult> {
  const {
    games = DEFAULT_GAMES,
    seconds = DEFAULT_SECONDS,
    seed = 0,
    moves,
    onProgress,
  } = settings;
  const timeout = settings.timeout ?? spec.dialogue.timeout ?? DEFAULT_TIMEOUT;
  const program = { ...spec, invocation, timeoutMs: timeout * 1000 };
  const on = rulesOn(spec, moves ? { with: ["all"] } : settings);
  const isOn = (rule: string): boolean => on.includes(rule);
  const deadline = performance.now() + seconds * 1000;
  const isLate = (): boolean => performance.now() > deadline;

  const { played, isCutShort } = moves
    ? { played: await replay(program, moves), isCutShort: false }
    : await playAll(program, { games, seed, isOn, isLate, onProgress });
  for (const [index, game] of played.entries()) settings.onGame?.(explained(game, index));

  const isTrusted = moves !== undefined;
  const mayBeLucky = !isTrusted && !(await ruleOutLuck(program, played, isLate));
  const { rules, worst, unsure } = conclude(spec, played, { isOn, isTrusted, mayBeLucky });
  const failure = worst && (await failureOf(program, worst, !isTrusted));
  const late = `No fault was found, but ${seconds} s ran out after ${count(played.length, "game")}. Allow more seconds, or fewer games.`;
  const reason = failure ? undefined : (unsure?.reason ?? (isCutShort ? late : undefined));
  const lengths = played.map((game) => game.moves.length);
  return {
    verdict: failure ? "fail" : reason ? "inconclusive" : "pass",
    game: spec.game.name,
    games: played.length,
    steps: lengths.reduce((sum, length) => sum + length + 1, 0),
    coverage: {
      setups: 0,
      exhausted: 0,
      positions: 0,
      walks: played.length,
      longestWalk: Math.max(0, ...lengths),
      exhaustive: false,
    },
    rules,
    failure,
    reason,
    dialogue: {
      ...summaryOf(spec, played),
      unread: unsure && unreadOf(unsure),
    },
  };
}

/** The names of the rules to check. The caller's choice of groups wins over the dialogue's. */
export function rulesOn({ groups, dialogue }: DialogueSpec, choice: GroupChoice): string[] {
  const byDefault = groupsOff({ groups }, dialogue);
  const asFiled = groups.map((group) => ({ ...group, optional: byDefault.includes(group) }));
  const off = groupsOff({ groups: asFiled }, choice);
  return [BASIC_RULE, ...asFiled.filter((group) => !off.includes(group)).map(({ name }) => name)];
}

function replay(program: DialogueProgram, moves: readonly unknown[]): Promise<PlayedGame[]> {
  const script = readMoves(program.game, moves);
  const scenario = program.referee.plans[0]!.deal(seededRandom(0), []);
  return playSession(program, { scenario, rule: BASIC_RULE, script });
}

function unreadOf({ game, reason, turn = Infinity }: Doubt): DialogueResult["unread"] {
  const transcript = upToTurn(game, turn);
  return { reason, text: abridged(transcript.at(-1)!.text), transcript: screenOf(transcript) };
}

function summaryOf(
  { referee, dialogue }: DialogueSpec,
  played: readonly PlayedGame[],
): DialogueResult {
  const ended = (outcome: string): number =>
    played.filter((game) => game.outcome === outcome).length;
  const exchanges = played.flatMap(({ transcript }) => transcript);
  const finds = exchanges.flatMap((each) => each.finds ?? []);
  const fitted = new Set(finds.map(({ pattern }) => pattern));
  const unfitted = dialogue.read.filter(({ source }) => !fitted.has(source));
  const unasked = dialogue.again.filter(
    ({ prompt: { source } }) => !exchanges.some(({ prompt }) => prompt === source),
  );
  return {
    won: ended("won"),
    lost: ended("lost"),
    secrets: new Set(played.flatMap(({ secret }) => secret ?? [])).size,
    leftOut: [
      ...referee.leftOut,
      ...unfitted.map(({ source }) => `What '${source}' reads: it never fitted the output.`),
      ...unasked.map(
        ({ prompt }) =>
          `Playing again: '${prompt.source}' never fitted a prompt. If a line feed follows it, add .* to it.`,
      ),
      ...(ended("won") === 0 ? ["Winning: no game was won."] : []),
    ],
  };
}
