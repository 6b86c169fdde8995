import type { ZodType } from "zod";
import { isObject } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { ok } from "../base/result.js";
import { present } from "../base/validate.js";
import { defineGame, type Game, type KeepLiterals, type MoveContext, type Rules } from "./game.js";
import type { Refusal } from "./rejection.js";

/** The rules of a game that has no events of its own. */
export interface StepRules<Input, Options, Setup, State, Move, View> extends Omit<
  Rules<Input, Options, Setup, State, Move, never, View, KeepLiterals>,
  "event" | "decide" | "evolve"
> {
  /** Checks a stored state as it is loaded. */
  readonly state?: ZodType<NoInfer<State>>;
  /** The next state, or what `reject` gives. */
  step(
    state: NoInfer<State>,
    move: NoInfer<Move>,
    context: MoveContext,
  ): NoInfer<State> | Refusal | KeepLiterals;
}

/**
 * Makes a game of a step function. Its one event is the whole next state, which is stored with each
 * move: where the state is large or grows, use `defineGame` and events.
 */
export function defineStepGame<Input, Options, State, View, Setup = Options, Move = KeepLiterals>(
  rules: StepRules<Input, Options, Setup, State, Move, View>,
): Game<{
  input: Input;
  options: Options;
  setup: Setup;
  state: State;
  move: Move;
  event: State;
  view: View;
}>;
export function defineStepGame(
  rules: StepRules<unknown, unknown, unknown, unknown, unknown, unknown>,
): Game {
  // oxlint-disable-next-line typescript/unbound-method -- rules are pure, and have no use for `this`
  const { state: event = present, step, ...shared } = rules;
  if (typeof step !== "function") throw new TypeError("The game's step must be a function.");
  return defineGame({
    ...shared,
    event,
    decide(state, move, context) {
      const next = step(state, move, context);
      if (isRefusal(next)) return next;
      // Either slip would otherwise pass for a state, and go wrong far from here.
      if (
        next === undefined ||
        (isObject(next) && typeof next.ok === "boolean" && ("value" in next || "error" in next))
      ) {
        throw new TypeError(
          `step must give the next state itself, or reject(code, message), not ${quote(next)}.`,
        );
      }
      return ok([next] as const);
    },
    evolve: (_, next) => next,
  });
}

function isRefusal(value: unknown): value is Refusal {
  return isObject(value) && value.ok === false && isObject(value.error);
}
