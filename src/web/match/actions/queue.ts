import { useRef, useState } from "preact/hooks";
import type { Answer, Problem, Snapshot } from "../../../client/index.js";

/** Something that a player asks of a match. */
export interface Command {
  /** Is given the snapshot that the command before it led to. It gives nothing if there is nothing to do. */
  readonly send: (latest: Snapshot) => Answer<Snapshot> | undefined;
  /** Whether it is sent again and again, until there is nothing to do. */
  readonly repeats?: boolean;
  /** Whether it is still meant when a command before it is refused. */
  readonly isUnconditional?: boolean;
}

/** A player's commands, which are sent one at a time and in order. */
export interface Queue {
  /** The request that is under way. */
  readonly request?: object;
  readonly problem?: Problem;
  readonly add: (command: Command) => void;
  /** Drops the command if another is under way. */
  readonly addIfIdle: (command: Command) => void;
  /** Forgets the problem. */
  readonly dismiss: () => void;
}

export function useQueue(snapshot: Snapshot, onAnswer: (answer: Snapshot) => void): Queue {
  const [state, setState] = useState<Pick<Queue, "request" | "problem">>({});
  // The first is under way. State changes only with the next render, and a press can come before that.
  const commands = useRef<Command[]>([]);

  async function work(): Promise<void> {
    let latest = snapshot;
    let problem: Problem | undefined;
    while (commands.current.length > 0) {
      const { send, repeats } = commands.current[0]!;
      const request = send(latest);
      if (request) setState({ request });
      const answer = request && (await request);
      if (answer?.ok) onAnswer((latest = answer.value));
      if (!answer?.ok || !repeats) commands.current.shift();
      if (answer?.ok === false) {
        problem = answer.error;
        // The rest were meant for a position that has not come about.
        commands.current = commands.current.filter(({ isUnconditional }) => isUnconditional);
      }
    }
    setState({ problem });
  }

  function add(command: Command): void {
    if (commands.current.push(command) === 1) void work();
  }
  return {
    ...state,
    add,
    addIfIdle: (command) => void (commands.current.length === 0 && add(command)),
    dismiss: () => setState((known) => (known.problem ? {} : known)),
  };
}
