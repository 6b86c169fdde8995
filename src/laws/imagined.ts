import { type Random, seededRandom } from "../base/random.js";
import type { Game } from "../core/game.js";
import { evolved } from "../core/match/apply.js";
import type { AnyEntry } from "../core/match/match.js";

/** What decides the events of a move or a resignation. */
export interface Causes {
  readonly before: unknown;
  readonly entry: AnyEntry;
  readonly seed: number;
  /** The one draw, counted from 0, that is to fall otherwise than `seed` has it. */
  readonly redrawn?: number;
}

/** One way in which a move or a resignation could have gone. */
export interface Course extends Causes {
  readonly events: readonly unknown[];
  readonly after: unknown;
  /** How often it drew on chance. */
  readonly draws: number;
}

/** Asks the rules what these causes lead to. It gives nothing if they refuse the move. */
export function imagine(game: Game, causes: Causes): Course | undefined {
  const { before, entry, seed, redrawn } = causes;
  let draws = 0;
  // Each draw has a generator of its own, so that one can change while the others stay.
  const next = (): Random => seededRandom(seed, draws, draws++ === redrawn ? "other" : "same");
  const random: Random = {
    int: (bound) => next().int(bound),
    pick: (items) => next().pick(items),
    shuffle: (items) => next().shuffle(items),
  };
  const events = eventsOf(game, before, entry, random);
  return events && { ...causes, events, after: evolved(game, before, events), draws };
}

function eventsOf(
  game: Game,
  state: unknown,
  entry: AnyEntry,
  random: Random,
): readonly unknown[] | undefined {
  const { seat } = entry;
  if (entry.type !== "move") return game.onResign?.(state, seat, random);
  const decided = game.decide(state, entry.move, { seat, random });
  return decided.ok ? decided.value : undefined;
}
