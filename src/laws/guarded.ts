import { fingerprint } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { attempt, explain } from "../base/result.js";
import { take } from "../base/sequences.js";
import { fitting } from "../core/capabilities/variants.js";
import type { Game } from "../core/game.js";
import { dealt, decided } from "../core/rule-results.js";
import { Breach } from "./laws.js";

const MOST_LISTED = 2000;

/** Calls one of a game's functions, and checks that it neither throws nor changes its inputs. */
export function call<Value>(
  name: string,
  inputs: Readonly<Record<string, unknown>>,
  run: () => Value,
): Value {
  const printsOf = (): unknown[] =>
    Object.values(inputs)
      .map((input) => attempt(() => fingerprint(input)))
      .map((print) => print.ok && print.value);
  const before = printsOf();
  let value: Value;
  try {
    value = run();
  } catch (thrown) {
    if (thrown instanceof Breach) throw thrown;
    throw new Breach("no-throw", `${name} threw: ${explain(thrown)}`);
  }
  const changed = printsOf().findIndex((print, index) => print !== before[index]);
  if (changed === -1) return value;
  throw new Breach(
    "no-mutation",
    `${name} changed the ${Object.keys(inputs)[changed]} that it was given.`,
  );
}

/** The same game, with each of its rules called through `call`. */
export function guarded(game: Game): Game {
  const [viewEvent, reveal] = [fitting(game, "viewEvent"), fitting(game, "reveal")];
  return {
    ...game,
    seats: (options) => call("seats", { options }, () => game.seats(options)),
    deal: (options, random) =>
      shaped(
        dealt,
        call("deal", { options }, () => game.deal(options, random)),
      ),
    start: (setup, id) => call("start", { setup }, () => game.start(setup, id)),
    decide(state, move, context) {
      const name = `decide, on seat ${context.seat}'s ${quote(move)},`;
      return shaped(
        decided,
        call(name, { state, move }, () => game.decide(state, move, context)),
      );
    },
    evolve: (state, event) =>
      requireReturn(
        "evolve",
        "the next state",
        call("evolve", { state, event }, () => game.evolve(state, event)),
      ),
    status: (state) => call("status", { state }, () => game.status(state)),
    view: (state, viewer) => call("view", { state }, () => game.view(state, viewer)),
    moves: (view, seat) =>
      call("moves", { view }, () =>
        take(requireReturn("moves", "a list", game.moves(view, seat)), MOST_LISTED),
      ),
    key: fitting(game, "key"),
    estimate: fitting(game, "estimate"),
    viewEvent:
      viewEvent &&
      ((event, viewer, seat) => call("viewEvent", { event }, () => viewEvent(event, viewer, seat))),
    reveal: reveal && ((state, viewer) => call("reveal", { state }, () => reveal(state, viewer))),
    onResign:
      game.onResign &&
      ((state, seat, random) =>
        call("onResign", { state }, () => game.onResign!(state, seat, random))),
    onTimeout:
      game.onTimeout &&
      ((view, seat) => call("onTimeout", { view }, () => game.onTimeout!(view, seat))),
  };
}

/**
 * Catches a forgotten `return`, which would otherwise throw later and be blamed on another
 * function.
 */
export function requireReturn<Value>(
  name: string,
  wanted: string,
  value: Value,
  fits: boolean = value !== undefined,
): Value {
  if (fits) return value;
  throw new Breach("no-throw", `${name} must give ${wanted}, not ${quote(value)}.`);
}

function shaped<Value>(check: (given: Value) => Value, given: Value): Value {
  const checked = attempt(() => check(given));
  if (checked.ok) return checked.value;
  throw new Breach("no-throw", checked.error);
}
