import { fingerprint } from "../../base/json.js";
import { count } from "../../base/phrases.js";
import { seededRandom } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import { sum } from "../../base/sequences.js";
import type { Styled } from "../../base/styled.js";
import { validate } from "../../base/validate.js";
import type { Invocation } from "../../programs/invocation.js";
import { fairStopwatch } from "../../programs/stopwatch.js";
import { DEFAULT_TIMEOUT } from "../../programs/timeouts.js";
import { drawDeal } from "../referee/deals.js";
import { NONSENSE } from "../referee/rulebook.js";
import { type CheckResult, coverageOfWalks, type DialogueResult } from "../result.js";
import { BASICS, type GroupChoice, groupsOff } from "../rule-groups.js";
import type { DialogueSettings } from "./check-dialogue.js";
import { conclude, type Misgiving } from "./conclusion.js";
import { settleCrashes } from "./crashes.js";
import { failureOf } from "./failure.js";
import { leftOutOf } from "./left-out.js";
import { ruleOutLuck } from "./luck.js";
import type { PlayedGame } from "./play.js";
import { playAll, secondsFor } from "./schedule.js";
import { type DialogueProgram, playSession, scripted } from "./session.js";
import { likelyOption, likelySwap, looseEnding, misnamedValue } from "./slips.js";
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
  const stopwatch = fairStopwatch();
  const isLate = (): boolean => stopwatch() > seconds * 1000;

  const { played: unsettled, isCutShort } = moves
    ? { played: await replay(program, moves), isCutShort: false }
    : await playAll(program, { games, seed, isOn, isLate, onProgress });
  const played = await settleCrashes(program, unsettled);
  for (const [index, game] of played.entries()) settings.onGame?.(explained(game, index));

  const isTrusted = moves !== undefined;
  const mayBeLucky = !isTrusted && !(await ruleOutLuck(program, played, isLate));
  const isWrong =
    !isTrusted && played.some(({ findings }) => findings.some(({ kind }) => kind === "wrong"));
  const slip = isWrong
    ? (looseEnding(played) ?? misnamedValue(spec, played) ?? likelySwap(spec.referee, played))
    : undefined;
  const option = isWrong && !slip ? likelyOption(spec.referee, played) : undefined;
  const { rules, worst, unsure } = conclude(spec, played, { isOn, isTrusted, mayBeLucky, slip });
  const found = worst && (await failureOf(program, worst, !isTrusted));
  const failure = found && { ...found, hint: found.hint ?? option };
  const late = `No fault was found, but ${seconds} s ran out after ${count(played.length, "game")}. Allow more seconds, such as ${secondsFor(games, played.length, seconds)}, or fewer games.`;
  const doubt = unsure && [unsure.reason, option].join(" ").trim();
  const reason = failure ? undefined : (doubt ?? (isCutShort ? late : undefined));
  const lengths = played.map((game) => game.moves.length);
  return {
    verdict: failure ? "fail" : reason ? "inconclusive" : "pass",
    game: spec.game.name,
    games: played.length,
    steps: sum(lengths) + played.length,
    coverage: coverageOfWalks(lengths),
    rules: rules.map((rule) =>
      failure?.rules.includes(rule.name)
        ? { ...rule, message: failure.message, transcript: failure.transcript }
        : rule,
    ),
    failure,
    reason,
    dialogue: {
      ...summaryOf(spec, played),
      leftOut: leftOutOf(spec, played, isOn),
      unread: unsure && unreadOf(unsure),
    },
  };
}

/** The names of the rules to check. The caller's choice of groups wins over the dialogue's. */
export function rulesOn({ groups, dialogue }: DialogueSpec, choice: GroupChoice): string[] {
  const byDefault = groupsOff({ groups }, dialogue);
  const asFiled = groups.map((group) => ({ ...group, optional: byDefault.includes(group) }));
  const off = groupsOff({ groups: asFiled }, choice);
  return [BASICS.name, ...asFiled.filter((group) => !off.includes(group)).map(({ name }) => name)];
}

/** A move that is `null` stands for letters in place of a number. A bad one is the user's mistake. */
function replay(program: DialogueProgram, moves: readonly unknown[]): Promise<PlayedGame[]> {
  const { game, referee } = program;
  const script = moves.map((move, index) =>
    move === NONSENSE ? move : orThrow(validate(game.move, move, `moves[${index}]`)),
  );
  return playSession(
    program,
    scripted(script, referee.isBlind ? undefined : drawDeal(referee, seededRandom(0))),
  );
}

function unreadOf({ game, reason, turn = Infinity }: Misgiving): DialogueResult["unread"] {
  const transcript = upToTurn(game, turn);
  return { reason, text: abridged(transcript.at(-1)!.text), transcript: screenOf(transcript) };
}

function summaryOf(
  { referee }: DialogueSpec,
  played: readonly PlayedGame[],
): Omit<DialogueResult, "leftOut"> {
  const ended = (outcome: string): number =>
    played.filter((game) => game.outcome === outcome).length;
  return {
    won: ended("won"),
    lost: ended("lost"),
    drawn: referee.isProgram.length > 1 || ended("draw") > 0 ? ended("draw") : undefined,
    secrets: new Set(played.flatMap(({ secret }) => (secret ? fingerprint(secret) : []))).size,
  };
}
