import { type Seed, seededRandom } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import { range, sum } from "../../base/sequences.js";
import type { Script, Trials } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import { startMatch } from "../../core/match/match.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { BeyondProtocol1, protocolGame } from "../../programs/protocol-game.js";
import { type CheckResult, coverageOfWalks, type RuleResult } from "../result.js";
import { BASICS, type GroupChoice, groupsOff } from "../rule-groups.js";
import { showAgain } from "./diagnose.js";
import { type Examination, examine } from "./examine.js";
import { lineOf } from "./exploring/scripts.js";
import { failureOf } from "./failure.js";
import { begin, comesIntoPlay, groupsIn, type Oracle } from "./oracle.js";
import type { Protocol } from "./subjects/messages.js";
import type { Subject } from "./subjects/subject.js";

const DEFAULT_POSITIONS = 100_000;
const DEFAULT_SECONDS = 30;
const DRAWN_SETUPS = 20;

/** What to check, and how hard. `setup`, `movers` and `chance` go with `moves`, as in a failure. */
export interface CheckSettings<T extends GameTypes = GameTypes>
  extends GroupChoice, Pick<Script<T>, "setup" | "movers" | "chance"> {
  /** Checks these options alone. Without them, the `setups` of the game's trials are tried, or else its defaults. */
  readonly options?: T["input"];
  /** Plays these moves alone, to show a failure again. */
  readonly moves?: readonly T["move"][];
  /** Games to play before `moves`. */
  readonly earlier?: readonly Script<T>[];
  readonly seed?: Seed;
  /** How many requests to make. The default depends on the kind of subject. */
  readonly steps?: number;
  /** How many positions to hold at once. */
  readonly positions?: number;
  /** After how many seconds to give up, as inconclusive. They pass more slowly on a busy machine. */
  readonly seconds?: number;
  /** Is called at every step with the fraction of the steps that is done. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Explores a subject against a game's rules. Whatever the subject does, the promise gives a result;
 * it is rejected only for wrong settings, or a game that this kind of subject cannot play.
 */
export async function check<T extends GameTypes>(
  game: Game<T>,
  subject: Subject<NoInfer<T>>,
  settings: CheckSettings<NoInfer<T>> = {},
): Promise<CheckResult> {
  const trials: Trials = (await game.trials?.()) ?? {};
  const checkIn = (protocol: Protocol): Promise<CheckResult> =>
    checkBy(oracleFor(game, trials, protocol, settings), subject, settings);
  try {
    return withProtocolHint(await checkIn(1), game, settings);
  } catch (thrown) {
    // This nearly always shows in trial matches, before the subject is started.
    if (!(thrown instanceof BeyondProtocol1)) throw thrown;
    if (subject.refusal !== undefined) throw subject.refusal(game.name, thrown.reason);
    return checkIn(2);
  }
}

/** Some options make a game for several seats a game for one, which a master may not expect. */
function withProtocolHint(result: CheckResult, game: Game, settings: CheckSettings): CheckResult {
  const { failure } = result;
  if (failure?.moves.length !== 0 || settings.options === undefined) return result;
  const usual = startMatch(game, {}, { seed: 0 });
  if (!usual.ok || usual.value.header.seats === 1) return result;
  const hint =
    "With these options the game is for one, so it was sent protocol 1. To have protocol 2 always, put protocol: 2 in its trials.";
  return { ...result, failure: { ...failure, hint: [failure.hint, hint].join(" ").trim() } };
}

async function checkBy(
  oracle: Oracle,
  subject: Subject,
  settings: CheckSettings,
): Promise<CheckResult> {
  const run = settings.moves
    ? await replay(oracle, subject, settings)
    : await examine(oracle, subject, {
        ...settings,
        seed: settings.seed ?? 0,
        steps: settings.steps ?? subject.steps,
        positions: settings.positions ?? DEFAULT_POSITIONS,
        seconds: settings.seconds ?? DEFAULT_SECONDS,
      });
  const failure = run.diagnosis && failureOf(oracle, subject, run.diagnosis);
  const verdict = failure ? "fail" : run.reason ? "inconclusive" : "pass";

  const rules = [BASICS, ...(oracle.trials.groups ?? [])].map(({ name, summary }): RuleResult => {
    if (failure?.rules.includes(name)) return { name, summary, status: "failed" };
    if (oracle.off.some((group) => group.name === name)) return { name, summary, status: "off" };
    const hasHeld =
      (verdict === "pass" || run.isExplored) && !run.untouched.some((group) => group.name === name);
    return { name, summary, status: hasHeld ? "held" : "unchecked" };
  });
  const { games, steps, coverage, reason } = run;
  const { game, protocol } = oracle;
  return { verdict, game: game.name, protocol, games, steps, coverage, rules, failure, reason };
}

function oracleFor(
  game: Game,
  trials: Trials,
  protocol: Protocol,
  settings: CheckSettings,
): Oracle {
  const off = groupsOff(trials, settings);
  const oracle: Oracle = {
    game: protocol === 1 ? loneGame(game, trials, settings) : { ...game, undo: false },
    trials,
    off: [],
    protocol,
    random: seededRandom(settings.seed ?? 0, "chance"),
  };
  if (settings.moves !== undefined) return oracle;
  if (settings.options === undefined) return { ...oracle, off };
  // Options that bring a group of rules into play switch it on, unless `without` names it.
  const start = orThrow(begin(oracle, settings.options));
  const stays = off.filter(
    (group) => settings.without?.includes(group.name) || !comesIntoPlay(group, start),
  );
  return { ...oracle, off: stays };
}

/** The game for protocol 1. It throws if anything that is to be checked needs more. */
function loneGame(game: Game, trials: Trials, settings: CheckSettings): Game {
  if (trials.protocol === 2) throw new BeyondProtocol1(game.name, "its trials ask for protocol 2");
  const scripts = [settings, ...(settings.earlier ?? [])];
  if (scripts.some(({ movers, chance }) => movers ?? chance))
    throw new BeyondProtocol1(game.name, "these moves have movers or chance");
  if (settings.options !== undefined || settings.moves !== undefined)
    return protocolGame(game, settings.options);
  const random = seededRandom(0);
  const drawn = range(DRAWN_SETUPS).map(() => trials.drawSetup?.(random));
  const others = [...(trials.setups ?? []), ...drawn].filter((options) => options !== undefined);
  return protocolGame(game, {}, others);
}

async function replay(
  oracle: Oracle,
  subject: Subject,
  settings: CheckSettings,
): Promise<Examination> {
  const line = lineOf(oracle, {
    ...settings,
    options: settings.options ?? {},
    moves: settings.moves!,
  });
  const earlier = settings.earlier?.map((script) => lineOf(oracle, script)) ?? [];
  const lines = [...earlier, line];
  return {
    games: lines.length,
    steps: sum(lines.map(({ length }) => length + 1)),
    coverage: coverageOfWalks([line.length]),
    untouched:
      oracle.trials.groups?.filter((group) => !groupsIn(oracle, line).includes(group)) ?? [],
    diagnosis: await showAgain({ oracle, subject }, line, earlier, false),
  };
}
