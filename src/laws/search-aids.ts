import { canonicalJson, fingerprint, isList } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { seededRandom, watched } from "../base/random.js";
import { faultInEstimate } from "../core/capabilities/estimate.js";
import type { Game } from "../core/game.js";
import { evolved } from "../core/match/apply.js";
import type { Match } from "../core/match/match.js";
import type { Seat } from "../core/vocabulary.js";
import { call } from "./guarded.js";
import type { Inspection } from "./inspection.js";
import { Breach } from "./laws.js";

/** A key is checked by making every move, which a longer list would make slow. */
const MOST_MOVES = 200;

/** Checks `key`, `order` and `estimate`. A slip in one of them would not throw, but make best play wrong. */
export function inspectSearchAids(
  inspection: Inspection,
  { state, header }: Match,
  seat: Seat,
  moves: readonly unknown[],
): void {
  const { game } = inspection;
  if (game.order) {
    const ordered = call("order", { moves, state }, () => game.order!(moves, state));
    if (!isList(ordered) || asSet(ordered.map(canonicalJson)) !== asSet(moves.map(canonicalJson)))
      throw breach(
        `order must give the moves ${quote(moves)} in any order, not ${quote(ordered)}.`,
      );
  }
  if (game.estimate) {
    const payoffs = call("estimate", { state }, () => game.estimate!(state));
    const fault = faultInEstimate(payoffs, header.seats, inspection.ending);
    if (fault !== undefined) throw breach(fault);
  }
  if (game.key && moves.length <= MOST_MOVES) inspectKey(inspection, state, seat, moves);
}

/** Positions with one key must have the same seat to move, and moves to the same keys. */
function inspectKey(
  { game, keyed }: Inspection,
  state: unknown,
  seat: Seat,
  moves: readonly unknown[],
): void {
  let hasChance = false;
  const random = watched(seededRandom(0), () => (hasChance = true));
  const onward = moves.flatMap((move) => {
    hasChance = false;
    const events = game.decide(state, move, { seat, random });
    if (!events.ok || hasChance) return [];
    const next = evolved(game, state, events.value);
    return [keyOf(game, next) + canonicalJson(game.status(next))];
  });
  const [key, future] = [keyOf(game, state), `${seat} ${asSet(onward)}`];
  const twin = keyed.get(key) ?? { state, future };
  keyed.set(key, twin);
  if (twin.future !== future) {
    throw breach(
      `key gives ${key} for both ${quote(twin.state, 200)} and ${quote(state, 200)}, but they do not play alike. Does it leave out something that matters, such as whose turn it is?`,
    );
  }
}

function keyOf(game: Game, state: unknown): string {
  const key: unknown = call("key", { state }, () => game.key!(state));
  if (["string", "number", "bigint"].includes(typeof key)) return fingerprint(key);
  throw breach(`key must give text or a number, not ${quote(key)}.`);
}

function asSet(items: readonly string[]): string {
  return [...new Set(items)].toSorted().join("\n");
}

function breach(message: string): Breach {
  return new Breach("search-aids", message);
}
