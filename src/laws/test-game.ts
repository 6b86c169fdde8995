import { type Seed, seededRandom } from "../base/random.js";
import { attempt, orThrow } from "../base/result.js";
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

  const played: TestedMatch[] = [];
  while (played.length < matches && played.at(-1)?.breach === undefined) {
    onProgress?.(played.length / matches);
    const matchSeed = String(seededRandom(seed, played.length).int(2 ** 32));
    const options = allOptions[played.length % allOptions.length];
    const most = settings.maxMoves ?? (isEndless(options, played) ? ENDLESS_MOVES : maxMoves);
    const mover = randomMover(game, seededRandom(matchSeed, "moves"), most);
    played.push(testMatch(context, options, matchSeed, mover));
  }

  const last = played.at(-1);
  const failed = last?.breach && (await shrunk(context, rootCause(context, last, maxMoves)));
  const moves = played.reduce((sum, match) => sum + match.moves.length, 0);
  return {
    verdict: failed ? "fail" : "pass",
    game: game.name,
    matches: played.length,
    finished: played.filter(({ isFinished }) => isFinished).length,
    moves,
    laws: LAWS.map(({ name, summary, ...law }): LawResult => {
      const unchecked = (reason: string): LawResult => ({
        name,
        summary,
        status: "unchecked",
        reason,
      });
      if (failed?.breach?.law === name) return { name, summary, status: "broken" };
      if ("needs" in law && game[law.needs] === undefined)
        return unchecked(`the game has no ${law.needs}`);
      if (failed) return unchecked("the test stopped at a broken law");
      if (moves === 0) return unchecked("no move was ever made");
      if ("needs" in law && !tested.has(name))
        return unchecked(`${law.needs} never changed anything`);
      return { name, summary, status: "held" };
    }),
    failure: failed?.breach && {
      law: failed.breach.law,
      message: failed.breach.message,
      options: failed.options,
      seed: failed.seed,
      moves: failed.moves,
    },
  };
}

/** Whether these options, such as unlimited attempts, mostly fail to end where the first ones ended. */
function isEndless(options: unknown, played: readonly TestedMatch[]): boolean {
  const own = played.filter((match) => match.options === options);
  const cut = own.filter(({ isFinished }) => !isFinished);
  const [first] = played;
  return (
    first?.isFinished === true &&
    first.options !== options &&
    cut.length >= own.length / 2 &&
    cut.length > 0
  );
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
