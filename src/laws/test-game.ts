import { type Seed, seededRandom } from "../base/random.js";
import { attempt, orThrow } from "../base/result.js";
import { sum } from "../base/sequences.js";
import { shorterLists, shrink } from "../base/shrink.js";
import type { Game } from "../core/game.js";
import { startMatch } from "../core/match/match.js";
import type { GameTypes } from "../core/vocabulary.js";
import { type Law, LAWS } from "./laws.js";
import {
  type TestContext,
  randomMover,
  testMatch,
  type SeatedMove,
  type TestedMatch,
} from "./test-match.js";
import { variedOptions } from "./varied-options.js";

const MOST_SHRINKS = 2000;
/** A state that keeps its history makes a long match dear, so endless options get only one or two. */
const ENDLESS_MOVES = 25;

/** How hard to test a game. */
export interface TestSettings<T extends GameTypes = GameTypes> {
  /** Tests these options alone. Without them, the defaults and variations on them are tried. */
  readonly options?: T["input"];
  readonly seed?: Seed;
  /** How many matches to play. The default is 100. */
  readonly matches?: number;
  /** After how many moves a match is cut short. The default is 100, or 25 under options that seldom end. */
  readonly maxMoves?: number;
  readonly onProgress?: (fraction: number) => void;
}

/** All that testing a game found, as plain JSON. */
export interface TestResult {
  readonly verdict: "pass" | "fail";
  readonly game: string;
  readonly matches: number;
  /** How many of the matches came to an end before they were cut short. */
  readonly finished: number;
  readonly moves: number;
  readonly laws: readonly LawResult[];
  /** The shortest match found that breaks a law. `startMatch` with this seed plays it again. */
  readonly failure?: {
    readonly law: Law;
    readonly message: string;
    readonly options: unknown;
    readonly seed: string;
    readonly moves: readonly SeatedMove[];
  };
}

/** How one law fared. */
export interface LawResult {
  readonly name: Law;
  readonly summary: string;
  readonly status: "held" | "broken" | "unchecked";
  /** Why it was not checked. */
  readonly reason?: string;
}

/**
 * Checks a game against the laws in seeded random play. The promise is rejected only if the game
 * refuses the options.
 */
export async function testGame<T extends GameTypes>(
  typed: Game<T>,
  settings: TestSettings<NoInfer<T>> = {},
): Promise<TestResult> {
  const game: Game = typed;
  const { seed = 0, matches = 100, maxMoves = 100, onProgress } = settings;
  const trials = (await game.trials?.()) ?? {};
  const tested = new Set<Law>();
  const context: TestContext = {
    game,
    probes: (state) => trials.probes?.(state) ?? [],
    onTested: (law) => tested.add(law),
    endings: new Map(),
    keys: new Map(),
  };
  const candidates =
    settings.options === undefined
      ? [...variedOptions(game), ...(trials.setups ?? [])]
      : [settings.options];
  const allOptions = playable(game, candidates);

  const tallies = new Map(allOptions.map((options) => [options, { finished: 0, cut: 0 }]));
  let [played, moves] = [0, 0];
  let first: TestedMatch | undefined;
  let last: TestedMatch | undefined;
  for (; played < matches && last?.breach === undefined; played++) {
    onProgress?.(played / matches);
    const matchSeed = String(seededRandom(seed, played).int(2 ** 32));
    const options = allOptions[played % allOptions.length];
    const tally = tallies.get(options)!;
    // Some options, such as unlimited attempts, mostly fail to end where the first ones ended.
    const isEndless =
      first?.isFinished && first.options !== options && tally.cut >= Math.max(1, tally.finished);
    const most = settings.maxMoves ?? (isEndless ? ENDLESS_MOVES : maxMoves);
    const mover = randomMover(game, seededRandom(matchSeed, "moves"), most);
    last = testMatch(context, options, matchSeed, mover);
    first ??= last;
    tally[last.isFinished ? "finished" : "cut"]++;
    moves += last.moves.length;
  }

  const failed = last?.breach && (await shrunk(context, rootCause(context, last, maxMoves)));
  return {
    verdict: failed ? "fail" : "pass",
    game: game.name,
    matches: played,
    finished: sum(Array.from(tallies.values(), ({ finished }) => finished)),
    moves,
    laws: lawResults(game, failed?.breach?.law, moves, tested),
    failure: failed?.breach && {
      law: failed.breach.law,
      message: failed.breach.message,
      options: failed.options,
      seed: failed.seed,
      moves: failed.moves,
    },
  };
}

/** `tested` has those laws that need a capability, and for which it made a difference. */
function lawResults(
  game: Game,
  broken: Law | undefined,
  moves: number,
  tested: ReadonlySet<Law>,
): LawResult[] {
  function whyUnchecked(name: Law, needs: keyof Game | undefined): string | undefined {
    if (needs && game[needs] === undefined) return `the game has no ${needs}`;
    if (broken) return "the test stopped at a broken law";
    if (moves === 0) return "no move was ever made";
    return needs && !tested.has(name) ? `${needs} never changed anything` : undefined;
  }
  return LAWS.map(({ name, summary, ...law }): LawResult => {
    if (name === broken) return { name, summary, status: "broken" };
    const reason = whyUnchecked(name, "needs" in law ? law.needs : undefined);
    return reason
      ? { name, summary, status: "unchecked", reason }
      : { name, summary, status: "held" };
  });
}

/** The options that the game does not refuse. Those on which it throws stay, to be reported. */
function playable(game: Game, candidates: readonly unknown[]): unknown[] {
  const kept = candidates.filter((options) => {
    const started = attempt(() => startMatch(game, options, { seed: 0 }));
    return !started.ok || started.value.ok;
  });
  if (kept.length === 0) orThrow(startMatch(game, candidates[0], { seed: 0 }));
  return kept;
}

/**
 * A fault in the rules may first show in a sampled state. If real play shows it too, blame the
 * rules and not `sample`.
 */
function rootCause(context: TestContext, failed: TestedMatch, maxMoves: number): TestedMatch {
  if (failed.breach?.law !== "sample") return failed;
  const unsampled = { ...context, game: { ...context.game, sample: undefined } };
  for (let again = 0; again < 20; again++) {
    const match = testMatch(
      unsampled,
      failed.options,
      failed.seed,
      randomMover(context.game, seededRandom(again), maxMoves),
    );
    if (match.breach !== undefined) return match;
  }
  return failed;
}

function shrunk(context: TestContext, failed: TestedMatch): Promise<TestedMatch> {
  const game =
    failed.breach?.law === "sample" || failed.breach?.law === "determinism"
      ? context.game
      : { ...context.game, sample: undefined };
  let retries = 0;
  function retry(moves: readonly SeatedMove[]): TestedMatch | undefined {
    const script = moves.values();
    const match = testMatch(
      { ...context, game },
      failed.options,
      failed.seed,
      () => script.next().value,
    );
    return match.breach?.law === failed.breach?.law ? match : undefined;
  }
  return shrink(
    failed,
    ({ moves }) => shorterLists(moves),
    retry,
    () => retries++ > MOST_SHRINKS,
  );
}
