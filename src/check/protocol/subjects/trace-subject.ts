import { isObject, jsonCopy } from "../../../base/json.js";
import { explain } from "../../../base/result.js";
import type { GameTypes, Outcome } from "../../../core/vocabulary.js";
import type { Effect, Kind } from "../../../master/kind.js";
import type { MonadGame } from "../../../master/monad-game.js";
import { type GameTrace, traceGame } from "../../../master/trace.js";
import { trouble } from "../../../programs/trouble.js";
import type { MasterAnswer } from "./messages.js";
import type { Observation, Session, Subject } from "./subject.js";

export const NO_GAME = "No game is under way: send start first.";

/** A master whose prompt is the view and whose reply is a move. An outcome is checked if it gives one. */
export type Master<T extends GameTypes> = <F extends Effect>(
  m: MonadGame<F, T["view"], T["move"]>,
  setup: T["setup"],
) => Kind<F, Outcome | void>;

/** A master in this process, explored through its trace. Nothing can stop it if it loops. */
export function inProcess<T extends GameTypes>(master: Master<T>): Subject<T> {
  const m = traceGame<T["view"], unknown>();
  return {
    steps: 300_000,
    whyFlaky:
      "Played straight through, these moves are right: it goes wrong when a Step is resumed a second time. Look for a value that is changed in place.",
    refusal: refuseInProcess,
    open: () =>
      traceSession<T["view"], Outcome | void>(
        // A master that changes its setup must not change the rules' own.
        (setup) => master(m, jsonCopy(setup)),
        (trace) =>
          trace.type === "Step"
            ? { type: "step", view: trace.prompt }
            : { type: "done", outcome: asOutcome(trace.value) },
      ),
  };
}

/** A `Master` has one view to show and one move to get, and so no way to name a seat or a draw. */
export function refuseInProcess(game: string, reason: string): Error {
  return new Error(
    `A master in TypeScript cannot play ${game}: ${reason}. Check a program on the line protocol instead, which covers every game.`,
  );
}

/** Any trace whose replies are moves, as a session. What it throws becomes its answer. */
export function traceSession<Prompt, Value>(
  begin: (setup: unknown) => GameTrace<Prompt, unknown, Value>,
  answerOf: (trace: GameTrace<Prompt, unknown, Value>) => MasterAnswer,
): Session {
  let current: GameTrace<Prompt, unknown, Value> | undefined;

  function advance(run: () => GameTrace<Prompt, unknown, Value>): Observation {
    try {
      const next = run();
      if (!isTrace(next)) {
        return trouble(
          "malformed",
          "The master gave no action of its MonadGame.",
          "Every path must end in m.pure, m.flatMap or their like.",
        );
      }
      current = next;
      return answerOf(next);
    } catch (thrown) {
      return trouble("crash", `The master threw: ${explain(thrown)}`);
    }
  }

  return {
    ask(request) {
      if (request.type === "start") {
        current = undefined;
        return advance(() => begin(request.options));
      }
      const step = current;
      if (step?.type !== "Step") return trouble("malformed", NO_GAME);
      return advance(() => step.next(request.move));
    },
    bookmark() {
      const marked = current;
      return () => void (current = marked);
    },
  };
}

function isTrace(value: unknown): boolean {
  return isObject(value) && (value.type === "Step" || value.type === "Pure");
}

function asOutcome(value: unknown): Outcome | undefined {
  return value === "won" || value === "lost" || value === "draw" ? value : undefined;
}
