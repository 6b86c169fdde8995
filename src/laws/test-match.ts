import { fingerprint, jsonCopy } from "../base/json.js";
import { type Random, seededRandom } from "../base/random.js";
import { explain, orThrow, type Result } from "../base/result.js";
import type { Game } from "../core/game.js";
import { applyMove, applyResign } from "../core/match/apply.js";
import { latestEntry, type Match, startMatch, statusOf } from "../core/match/match.js";
import type { Rejection } from "../core/rejection.js";
import type { Seat, Status } from "../core/vocabulary.js";
import { restoreEntry, restoreHeader } from "../record/stored.js";
import { inspectEvents } from "./events.js";
import { guarded } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { Breach, type Law } from "./laws.js";
import { oddMoves } from "./odd-moves.js";
import { inspect } from "./position.js";
import { requireJson, requireSame } from "./same.js";
import { requireLikeEnding } from "./status.js";

/** Where a game has `onResign`, one move in this many is a resignation. */
const MOVES_PER_RESIGNATION = 30;

/** One move of a match. */
export interface SeatedMove {
  readonly seat: Seat;
  readonly move: unknown;
  /** The seat resigns instead, and `move` is `null`. */
  readonly resigns?: true;
}

/** One match, checked against the laws at every step. */
export interface TestedMatch {
  readonly options: unknown;
  readonly seed: string;
  readonly moves: readonly SeatedMove[];
  readonly isFinished: boolean;
  readonly breach?: Breach;
}

export interface TestContext {
  readonly game: Game;
  readonly probes: (state: unknown) => readonly unknown[];
  readonly onTested: (law: Law) => void;
  /** For each set of options, how a match has ended under it. */
  readonly endings: Map<unknown, Status>;
  /** For each setup, the keys that its matches have shown. */
  readonly keys: Map<string, Inspection["keyed"]>;
}

/** Gives the next move to try, or none to stop. One that is refused is passed over. */
export type Mover = (
  listed: ReadonlyMap<Seat, readonly unknown[]>,
  played: number,
  seats: number,
) => SeatedMove | undefined;

/** Plays at random. Now and then it tries an odd move, to catch rules that forget to refuse one. */
export function randomMover(game: Game, random: Random, most: number): Mover {
  return (listed, played, seats) => {
    if (played >= most) return undefined;
    if (game.onResign !== undefined && random.int(MOVES_PER_RESIGNATION) === 0)
      return { seat: random.int(seats), move: null, resigns: true };
    const [seat, moves] = random.pick([...listed]);
    const odd = random.int(8) === 0 ? oddMoves(game, moves, random) : [];
    return { seat, move: random.pick(odd.length > 0 ? odd : moves) };
  };
}

/** Plays a match beside its own replay, as far as the first breach. */
export function testMatch(
  context: TestContext,
  options: unknown,
  seed: string,
  next: Mover,
): TestedMatch {
  const game = guarded(context.game);
  const moves: SeatedMove[] = [];
  try {
    let live = twice("deal", () => orThrow(startMatch(game, options, { seed })));
    requireJson("setup", live.header.setup);
    let replayed = requireReplay(game, live, restoreHeader(context.game, jsonCopy(live.header)));
    const known = [...context.probes(live.state)];
    const deal = fingerprint(live.header.setup);
    const keyed: Inspection["keyed"] = context.keys.get(deal) ?? new Map();
    context.keys.set(deal, keyed);
    const inspection = (purpose: string): Inspection => ({
      game,
      known,
      keyed,
      ending: context.endings.get(options),
      onTested: context.onTested,
      random: seededRandom(seed, purpose, live.version),
    });

    for (let listed = inspect(inspection("inspect"), live); listed.size > 0;) {
      const turn = next(listed, moves.length, live.header.seats);
      if (turn === undefined) return { options, seed, moves, isFinished: false };
      moves.push(turn);
      const before = live;
      if (!apply(game, before, turn).ok) {
        moves.pop();
        continue;
      }
      live = twice(turn.resigns ? "onResign" : "decide", () => orThrow(apply(game, before, turn)));
      const entry = latestEntry(live)!;
      requireJson("entry", entry);
      replayed = requireReplay(
        game,
        live,
        restoreEntry(context.game, replayed, jsonCopy(entry), game.version),
      );
      if (!turn.resigns) known.push(turn.move);
      listed = inspect(inspection("inspect"), live);
      inspectEvents(inspection("events"), before, live);
    }
    if (live.resignations === undefined) {
      const ending = statusOf(game, live);
      requireLikeEnding(context.endings.get(options) ?? ending, ending);
      context.endings.set(options, ending);
    }
    return { options, seed, moves, isFinished: true };
  } catch (thrown) {
    const breach =
      thrown instanceof Breach
        ? thrown
        : new Breach("no-throw", `The match could not go on: ${explain(thrown)}`);
    return { options, seed, moves, isFinished: false, breach };
  }
}

function apply(
  game: Game,
  match: Match,
  { seat, move, resigns }: SeatedMove,
): Result<Match, Rejection> {
  return resigns ? applyResign(game, match, seat) : applyMove(game, match, seat, move);
}

function twice(name: "deal" | "decide" | "onResign", run: () => Match): Match {
  const [first, second] = [run(), run()];
  const message = `${name} gives two answers for one seed, so it has chance from elsewhere than random`;
  if (name === "deal")
    requireSame("determinism", "setup", first.header.setup, second.header.setup, message);
  else requireSame("determinism", "entry", latestEntry(first), latestEntry(second), message);
  return first;
}

function requireReplay(game: Game, live: Match, replayed: Result<Match, string>): Match {
  // Loading calls `status`. Calling it here first keeps its faults from being blamed on the replay.
  statusOf(game, live);
  if (!replayed.ok) throw new Breach("replay", `What was stored does not load: ${replayed.error}`);
  requireSame(
    "replay",
    "state",
    live.state,
    replayed.value.state,
    "Live play and its replay part ways",
  );
  return replayed.value;
}
