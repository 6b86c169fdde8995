import type { GameTypes } from "../../../core/vocabulary.js";
import type { Invocation } from "../../../programs/invocation.js";
import { LineProgram } from "../../../programs/line-program.js";
import { formatMessage } from "../../../programs/protocol.js";
import { DEFAULT_TIMEOUT, FIRST_ANSWER_FACTOR } from "../../../programs/timeouts.js";
import { badLine, extraLine, noAnswer, trouble } from "../../../programs/trouble.js";
import { type MasterRequest, parseMasterAnswer, type Protocol } from "./messages.js";
import type { Observation, Session, Subject } from "./subject.js";

const HURRY_MS = 250;
/** How many queued requests go out in one write. */
const BATCH = 64;

/** How a program is run. */
export interface ProgramSettings {
  readonly cwd?: string;
  /** Seconds for each answer. The first gets four times as long. */
  readonly timeout?: number;
}

/** A program in any language, on the line protocol. The command is never given to a shell. */
export function program<T extends GameTypes>(
  command: readonly string[],
  { cwd, timeout }: ProgramSettings = {},
): Subject<T> {
  if (!command[0]) throw new RangeError("The command must name a program.");
  return subjectOf({ command, cwd }, timeout);
}

export function subjectOf<T extends GameTypes>(
  invocation: Invocation,
  timeout: number = DEFAULT_TIMEOUT,
): Subject<T> {
  return { steps: 20_000, open: () => programSession(invocation, timeout * 1000) };
}

function programSession(invocation: Invocation, timeoutMs: number): Session {
  const running = new LineProgram(invocation);
  const unsent: string[] = [];
  let patience = timeoutMs * FIRST_ANSWER_FACTOR;
  let protocol: Protocol = 1;
  let unanswered = 0;
  let latest: Promise<Observation> | undefined;

  function flush(): void {
    if (unsent.length > 0) running.send(unsent.splice(0).join(""));
  }

  async function answerTo(request: MasterRequest): Promise<Observation> {
    if (request.type === "start") protocol = request.protocol;
    const heard = await running.listen(patience);
    unanswered--;
    if (heard.type !== "line") return noAnswer(heard, patience);
    patience = timeoutMs;
    const answer = parseMasterAnswer(heard.line, protocol);
    return answer.ok ? answer.value : badLine(heard.line, answer.error);
  }

  return {
    canQueue: true,
    ask(request) {
      const isIdle = unanswered === 0;
      if (isIdle && latest && running.unread !== undefined) return extraLine(running.unread);
      unanswered++;
      unsent.push(formatMessage(request));
      if (isIdle || unsent.length === BATCH) flush();
      // A batch that is not full goes out when the checker has nothing left to do but wait.
      else if (unsent.length === 1) setImmediate(flush);
      return (latest = isIdle ? answerTo(request) : latest!.then(() => answerTo(request)));
    },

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
