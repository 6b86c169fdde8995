import type { Effect, Kind } from "./kind.js";

/** What one round of `loop` decides: go round again with a new state, or finish with a value. */
export type Round<State, Value> =
  | { readonly done: false; readonly state: State }
  | { readonly done: true; readonly value: Value };

/** Goes round a `loop` again. */
export function again<State>(state: State): Round<State, never> {
  return { done: false, state };
}

/** Finishes a `loop`. */
export function finish<Value>(value: Value): Round<never, Value> {
  return { done: true, value };
}

/** All that a game master may do. One written against this alone runs in every effect. */
export interface MonadGame<F extends Effect, Prompt, Reply> {
  readonly pure: <A>(value: A) => Kind<F, A>;
  readonly map: <A, B>(action: Kind<F, A>, change: (value: A) => B) => Kind<F, B>;
  /** Runs the first action for a function, and then the second for its argument. */
  readonly ap: <A, B>(change: Kind<F, (value: A) => B>, action: Kind<F, A>) => Kind<F, B>;
  readonly flatMap: <A, B>(action: Kind<F, A>, next: (value: A) => Kind<F, B>) => Kind<F, B>;
  /** Runs rounds until one finishes, in constant stack. */
  readonly loop: <State, A>(
    initial: State,
    round: (state: State) => Kind<F, Round<State, A>>,
  ) => Kind<F, A>;
  /** Shows the player a prompt, and gives the reply. */
  readonly gmAction: (prompt: Prompt) => Kind<F, Reply>;
}

/** Completes an instance. Deriving `map` and `ap` is what keeps them true to `flatMap`. */
export function monadGame<F extends Effect, Prompt, Reply>(
  basis: Omit<MonadGame<F, Prompt, Reply>, "map" | "ap">,
): MonadGame<F, Prompt, Reply> {
  const { pure, flatMap, loop, gmAction } = basis;
  const map = <A, B>(action: Kind<F, A>, change: (value: A) => B): Kind<F, B> =>
    flatMap<A, B>(action, (value) => pure(change(value)));
  const ap = <A, B>(change: Kind<F, (value: A) => B>, action: Kind<F, A>): Kind<F, B> =>
    flatMap<(value: A) => B, B>(change, (apply) => map(action, apply));
  return { pure, map, ap, flatMap, loop, gmAction };
}
