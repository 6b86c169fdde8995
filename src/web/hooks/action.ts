import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Problem } from "../../client/index.js";

/** What a person asks of the server. While one is under way, others are dropped. */
export interface Action {
  readonly isBusy: boolean;
  readonly problem?: Problem;
  readonly run: <Value>(call: () => Answer<Value>, then: (value: Value) => void) => void;
  /** Forgets the problem. */
  readonly dismiss: () => void;
}

export function useAction(): Action {
  const [state, setState] = useState<Pick<Action, "isBusy" | "problem">>({ isBusy: false });
  // State changes only with the next render, and a second click can come before that.
  const phase = useRef<"idle" | "busy" | "gone">("idle");
  useEffect(() => () => void (phase.current = "gone"), []);

  async function run<Value>(
    call: () => Answer<Value>,
    then: (value: Value) => void,
  ): Promise<void> {
    phase.current = "busy";
    setState({ isBusy: true });
    const answer = await call();
    if (phase.current !== "busy") return;
    phase.current = "idle";
    setState({ isBusy: false, problem: answer.ok ? undefined : answer.error });
    if (answer.ok) then(answer.value);
  }

  return {
    ...state,
    run: (call, then) => void (phase.current === "idle" && run(call, then)),
    dismiss: () => setState(({ isBusy }) => ({ isBusy })),
  };
}
