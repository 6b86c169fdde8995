import type { Effect } from "./kind.js";
import { type MonadGame, monadGame, type Round } from "./monad-game.js";

/** A game master as data: it has finished, or it shows a prompt and waits for the reply. */
export type GameTrace<Prompt, Reply, A> = Pure<A> | Step<Prompt, Reply, A>;

/** A master that has finished. */
export interface Pure<A> {
  readonly type: "Pure";
  readonly value: A;
}

/** A master that waits. `next` is pure: call it with several replies to follow several futures. */
export interface Step<Prompt, Reply, A> {
  readonly type: "Step";
  readonly prompt: Prompt;
  readonly next: (reply: Reply) => GameTrace<Prompt, Reply, A>;
}

export function Pure<A>(value: A): Pure<A> {
  return { type: "Pure", value };
}

export function Step<Prompt, Reply, A>(
  prompt: Prompt,
  next: (reply: Reply) => GameTrace<Prompt, Reply, A>,
): Step<Prompt, Reply, A> {
  return { type: "Step", prompt, next };
}

/** The effect whose actions are traces. */
export interface TraceEffect<Prompt, Reply> extends Effect {
  readonly type: GameTrace<Prompt, Reply, this["value"]>;
}

/** The instance that turns a master into its trace. It knows no game's rules. */
export function traceGame<Prompt, Reply>(): MonadGame<TraceEffect<Prompt, Reply>, Prompt, Reply> {
  return monadGame<TraceEffect<Prompt, Reply>, Prompt, Reply>({
    pure: Pure,
    flatMap,
    loop,
    gmAction: (prompt) => Step(prompt, (reply: Reply) => Pure(reply)),
  });
}

function flatMap<Prompt, Reply, A, B>(
  trace: GameTrace<Prompt, Reply, A>,
  next: (value: A) => GameTrace<Prompt, Reply, B>,
): GameTrace<Prompt, Reply, B> {
  if (trace.type === "Pure") return next(trace.value);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- see Binds
  return suspend(trace as AnyStep, next as Continuation) as GameTrace<Prompt, Reply, B>;
}

function loop<Prompt, Reply, State, A>(
  initial: State,
  round: (state: State) => GameTrace<Prompt, Reply, Round<State, A>>,
): GameTrace<Prompt, Reply, A> {
  let trace = round(initial);
  while (trace.type === "Pure" && !trace.value.done) trace = round(trace.value.state);
  return flatMap(trace, (last) => (last.done ? Pure(last.value) : loop(last.state, round)));
}

/**
 * What remains to be done with a reply, as an immutable tree. Wrapping `next` in a closure for each
 * bind would overflow the stack at some thousands of them.
 *
 * Each continuation takes what the one before it gives. No type can say so, hence the casts above.
 */
type Binds = Continuation | { readonly first: Binds; readonly rest: Binds };
type Continuation = ((value: unknown) => AnyTrace) & { readonly binds?: Binds };
type AnyTrace = GameTrace<unknown, unknown, unknown>;
type AnyStep = Step<unknown, unknown, unknown>;

function suspend(step: AnyStep, rest: Binds): AnyStep {
  const earlier: Continuation = step.next;
  const binds = { first: earlier.binds ?? earlier, rest };
  const next = (reply: unknown): AnyTrace => resume(binds, reply);
  next.binds = binds;
  return Step(step.prompt, next);
}

function resume(binds: Binds, reply: unknown): AnyTrace {
  let first = binds;
  let value = reply;
  for (;;) {
    // Unrolling the tree's left edge into a list does that work once for all later steps.
    let rest: Binds | undefined;
    while (typeof first !== "function") {
      rest = rest === undefined ? first.rest : { first: first.rest, rest };
      first = first.first;
    }
    const trace = first(value);
    if (rest === undefined) return trace;
    if (trace.type === "Step") return suspend(trace, rest);
    first = rest;
    value = trace.value;
  }
}
