import type { GameTypes } from "../../core/vocabulary.js";
import type { Invocation } from "../../programs/invocation.js";
import { LineProgram } from "../../programs/line-program.js";
import {
  formatMessage,
  parseAnswer,
  PROTOCOL,
  type ProtocolRequest,
} from "../../programs/protocol.js";
import { DEFAULT_TIMEOUT, FIRST_ANSWER_FACTOR } from "../../programs/timeouts.js";
import { badLine, extraLine, noAnswer, trouble } from "../../programs/trouble.js";
import type { Observation, Session, Subject } from "./subject.js";

const HURRY_MS = 250;

/** How a program is run. */
export interface ProgramSettings {
  readonly cwd?: string;
  /** Seconds for each answer. The first gets four times as long. */
  readonly timeout?: number;
}

/** A program in any language, on the line protocol. The command is never given to a shell. */
export function program<T extends GameTypes>(
  command: readonly string[],
  { cwd, timeout = DEFAULT_TIMEOUT }: ProgramSettings = {},
): Subject<T> {
  if (!command[0]) throw new RangeError("The command must name a program.");
  return { steps: 20_000, open: (game) => programSession({ command, cwd }, game, timeout * 1000) };
}

function programSession(invocation: Invocation, game: string, timeoutMs: number): Session {
  const running = new LineProgram(invocation);
  let patience = timeoutMs * FIRST_ANSWER_FACTOR;

  async function ask(request: ProtocolRequest): Promise<Observation> {
    const isFirst = patience !== timeoutMs;
    if (running.unread !== undefined && !isFirst) return extraLine(running.unread);
    running.send(formatMessage(request));
    const heard = await running.listen(patience);
    if (heard.type !== "line") return noAnswer(heard, patience);
    patience = timeoutMs;
    const answer = parseAnswer(heard.line);
    return answer.ok ? answer.value : badLine(heard.line, answer.error);
  }

  return {
    start: (options) => ask({ type: "start", protocol: PROTOCOL, game, options }),
    move: (move) => ask({ type: "move", move }),

    // An extra answer can arrive late enough to pass for the next one. It is still caught here,
    // because one line is left over at the end.
    async finish(inAHurry) {
      running.endInput();
      const heard = await running.listen(inAHurry ? HURRY_MS : timeoutMs);
      if (heard.type === "line") return extraLine(heard.line);
      if (heard.type === "end" || inAHurry) return undefined;
      return heard.type === "flood"
        ? noAnswer(heard, timeoutMs)
        : trouble(
            "timeout",
            "The program went on running after its input had ended.",
            "Stop at the end of input.",
          );
    },

    async close() {
      await running.close();
      return running.stderr;
    },
  };
}
