import type { Console } from "./console.js";
import type { Effect } from "./kind.js";
import { type MonadGame, monadGame, type Round } from "./monad-game.js";
import type { GameTrace } from "./trace.js";

/** An action on a console. Nothing happens until it is handed one. */
export type IO<A> = (console: Console) => Promise<A>;

/** The effect whose actions talk to a console. */
export interface IOEffect extends Effect {
  readonly type: IO<this["value"]>;
}

/** The instance that plays a master for real. `ask` shows one prompt and reads its reply. */
export function ioGame<Prompt, Reply>(
  ask: (prompt: Prompt) => IO<Reply>,
): MonadGame<IOEffect, Prompt, Reply> {
  return monadGame<IOEffect, Prompt, Reply>({
    pure: (value) => () => Promise.resolve(value),
    flatMap,
    loop,
    gmAction: (prompt) => (console) => ask(prompt)(console),
  });
}

/** Plays a trace for real, by walking its steps. */
export function walkTrace<Prompt, Reply, A>(
  trace: GameTrace<Prompt, Reply, A>,
  ask: (prompt: Prompt) => IO<Reply>,
): IO<A> {
  return async (console) => {
    let rest = trace;
    while (rest.type === "Step") rest = rest.next(await ask(rest.prompt)(console));
    return rest.value;
  };
}

function flatMap<A, B>(action: IO<A>, next: (value: A) => IO<B>): IO<B> {
  // Starting the action from a fresh stack is what lets binds nest without limit.
  return (console) =>
    Promise.resolve(console)
      .then(action)
      .then((value) => next(value)(console));
}

function loop<State, A>(initial: State, round: (state: State) => IO<Round<State, A>>): IO<A> {
  return async (console) => {
    let last = await round(initial)(console);
    while (!last.done) last = await round(last.state)(console);
    return last.value;
  };
}
