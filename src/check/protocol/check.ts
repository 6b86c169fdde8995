import { count, grouped } from "../../base/phrases.js";
import { type Seed, seededRandom } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Script } from "../../core/trials.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { protocolGame } from "../../programs/protocol-game.js";
import { readMoves } from "../read-moves.js";
import type { CheckResult, Coverage, RuleResult } from "../result.js";
import { BASICS, type GroupChoice, groupsOff } from "../rule-groups.js";
import { type Diagnosis, diagnose, showAgain } from "./diagnose.js";
import { withExaminer } from "./examiner.js";
import { explore } from "./explore.js";
import { failureOf } from "./failure.js";
import { begin, comesIntoPlay, follow, groupsIn, type Line, type Oracle } from "./oracle.js";
import { setupsFor } from "./setups.js";
import type { Subject } from "./subject.js";

const DEFAULT_POSITIONS = 100_000;
const DEFAULT_SECONDS = 30;

/** What to check, and how hard. */
export interface CheckSettings<T extends GameTypes = GameTypes> extends GroupChoice {
  /** Checks these options alone. Without them, many setups are tried. */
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
  /** After how many seconds to give up, as inconclusive. */
  readonly seconds?: number;
  /** Is called at every step with the fraction of the steps that is done. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Explores a subject against a game's rules. Whatever the subject does, the promise gives a result;
 * it is rejected only for wrong settings, or a game that the line protocol does not cover.
 */
export async function check<T extends GameTypes>(
  game: Game<T>,
  subject: Subject<NoInfer<T>>,
  settings: CheckSettings<NoInfer<T>> = {},
): Promise<CheckResult> {
  const oracle = await oracleFor(game, settings);
  const run = settings.moves
    ? await replay(oracle, subject, settings)
    : await examine(oracle, subject, settings);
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
  return { verdict, game: game.name, games, steps, coverage, rules, failure, reason };
}

interface Run {
  readonly games: number;
  readonly steps: number;
  readonly coverage: Coverage;
  readonly untouched: readonly { readonly name: string }[];
  /** Whether every answer was right, so that a fault can only lie in how the subject stops. */
  readonly isExplored?: boolean;
  readonly diagnosis?: Diagnosis;
  readonly reason?: string;
}

async function oracleFor(game: Game, settings: CheckSettings): Promise<Oracle> {
  const trials = (await game.trials?.()) ?? {};
  const off = groupsOff(trials, settings);
  const oracle: Oracle = { game: protocolGame(game, settings.options), trials, off: [] };
  if (settings.moves !== undefined) return oracle;
  if (settings.options === undefined) return { ...oracle, off };
  // Options that bring a group of rules into play switch it on, unless `without` names it.
  const start = orThrow(begin(oracle, settings.options));
  const stays = off.filter(
    (group) => settings.without?.includes(group.name) || !comesIntoPlay(group, start),
  );
  return { ...oracle, off: stays };
}

async function examine(oracle: Oracle, subject: Subject, settings: CheckSettings): Promise<Run> {
  const {
    steps = subject.steps,
    positions = DEFAULT_POSITIONS,
    seconds = DEFAULT_SECONDS,
    onProgress,
  } = settings;
  const random = seededRandom(settings.seed ?? 0);
  const setups = setupsFor(oracle, settings.options, random);
  const deadline = performance.now() + seconds * 1000;

  const { value, stderr } = await withExaminer(oracle, subject, async (examiner) => {
    let ranOut = false;
    function isLate(): boolean {
      onProgress?.(examiner.steps / steps);
      return (ranOut ||= performance.now() > deadline);
    }
    const { finding, coverage } = await explore(
      oracle,
      examiner,
      setups,
      { steps, positions, isLate },
      random,
    );
    return {
      examiner,
      coverage,
      ranOut,
      finding,
      atTheEnd: finding ? undefined : await examiner.finish(false),
    };
  });

  const { examiner, coverage, finding, atTheEnd } = value;
  const run = {
    games: examiner.games,
    steps: examiner.steps,
    untouched: examiner.untouched,
    coverage,
  };
  const found = finding ?? atTheEnd;
  if (found === undefined) {
    const isUnplayed = run.steps === run.games && examiner.at?.expected.type === "step";
    if (!value.ranOut)
      return isUnplayed ? { ...run, reason: "These settings let no move be played." } : run;
    const made = `${count(run.steps, "request")} of ${grouped(steps)}`;
    return {
      ...run,
      reason: `No fault was found, but ${seconds} s ran out after ${made}. Allow more seconds, or fewer steps.`,
    };
  }

  // What a program does at the end of its input seldom depends on the game before it.
  const bare = atTheEnd && (await showAgain({ oracle, subject }, setups.listed[0]!, [], false));
  const context = {
    oracle,
    subject,
    positions,
    keepsSetup: settings.options !== undefined,
    onStep: () => onProgress?.(1),
  };
  const seen = { ...found, stderr, earlier: [], repeats: false, isShortest: false };
  const history = examiner.history.map((script) => follow({ ...oracle, off: [] }, script)!);
  return {
    ...run,
    isExplored: bare !== undefined && !value.ranOut,
    diagnosis: bare ?? (await diagnose(context, seen, history)),
  };
}

async function replay(oracle: Oracle, subject: Subject, settings: CheckSettings): Promise<Run> {
  const line = lineOf(oracle, { options: settings.options ?? {}, moves: settings.moves ?? [] });
  const earlier = settings.earlier?.map((script) => lineOf(oracle, script)) ?? [];
  const lines = [...earlier, line];
  return {
    games: lines.length,
    steps: lines.reduce((sum, { length }) => sum + length + 1, 0),
    coverage: {
      setups: 0,
      exhausted: 0,
      positions: 0,
      walks: 1,
      longestWalk: line.length,
      exhaustive: false,
    },
    untouched:
      oracle.trials.groups?.filter((group) => !groupsIn(oracle, line).includes(group)) ?? [],
    diagnosis: await showAgain({ oracle, subject }, line, earlier, false),
  };
}

function lineOf(oracle: Oracle, { options, moves }: Script): Line {
  const line = follow(oracle, {
    options: orThrow(begin(oracle, options)).match.header.setup,
    moves: readMoves(oracle.game, moves),
  })!;
  if (line.length === moves.length) return line;
  throw new RangeError(
    `The game is over after ${line.length} of those ${count(moves.length, "move")}.`,
  );
}
