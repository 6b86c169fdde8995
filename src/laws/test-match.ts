import { jsonCopy } from "../base/json.js";
import { type Random, seededRandom } from "../base/random.js";
import { explain, orThrow, type Result } from "../base/result.js";
import { range } from "../base/sequences.js";
import { flatten } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { applyMove, type Match, startMatch, statusOf } from "../core/match.js";
import type { Seat } from "../core/vocabulary.js";
import { restoreEntry, restoreHeader } from "../record/stored.js";
import { call, guarded } from "./guarded.js";
import { Breach, type Law } from "./laws.js";
import { oddMoves } from "./odd-moves.js";
import { inspect } from "./position.js";
import { requireJson, requireSame } from "./same.js";

/** One move of a match. */
export interface SeatedMove {
  readonly seat: Seat;
  readonly move: unknown;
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
}

/** Gives the next move to try, or none to stop. One that is refused is passed over. */
export type Mover = (
  listed: ReadonlyMap<Seat, readonly unknown[]>,
  played: number,
) => SeatedMove | undefined;

/** Plays at random. Now and then it tries an odd move, to catch rules that forget to refuse one. */
export function randomMover(game: Game, random: Random, most: number): Mover {
  return (listed, played) => {
    if (played >= most) return undefined;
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
    const look = (): Map<Seat, unknown[]> =>
      inspect(
        {
          game,
          known,
          onTested: context.onTested,
          random: seededRandom(seed, "inspect", live.version),
        },
        live,
      );

    for (let listed = look(); listed.size > 0;) {
      const turn = next(listed, moves.length);
      if (turn === undefined) return { options, seed, moves, isFinished: false };
      moves.push(turn);
      const before = live;
      if (!applyMove(game, before, turn.seat, turn.move).ok) {
        moves.pop();
        continue;
      }
      live = twice("decide", () => orThrow(applyMove(game, before, turn.seat, turn.move)));
      requireJson("entry", live.entry);
      replayed = requireReplay(
        game,
        live,
        restoreEntry(context.game, replayed, jsonCopy(live.entry!), game.version),
      );
      describe(game, before, live, turn);
      known.push(turn.move);
      listed = look();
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

function twice(name: "deal" | "decide", run: () => Match): Match {
  const [first, second] = [run(), run()];
  const message = `${name} gives two answers for one seed, so it has chance from elsewhere than random`;
  if (name === "deal")
    requireSame("determinism", "setup", first.header.setup, second.header.setup, message);
  else requireSame("determinism", "entry", first.entry, second.entry, message);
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

function describe(game: Game, from: Match, to: Match, { seat, move }: SeatedMove): void {
  const { text } = game;
  if (text?.describe === undefined) return;
  for (const viewer of [...range(to.header.seats), "spectator" as const]) {
    const [before, after] = [game.view(from.state, viewer), game.view(to.state, viewer)];
    const turn = { seat, before, after, ...(viewer === seat && { move }) };
    call("text.describe", { turn }, () => flatten(text.describe!(turn)));
  }
}
