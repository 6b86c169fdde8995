// The line protocol from the other side: Turnwise is the master, and the program plays.
import * as z from "zod";
import { err, type Result } from "../base/result.js";
import { present } from "../base/validate.js";
import { type Agent, type AgentAnswer, QUIT } from "../core/agents/agent.js";
import { MARGIN, seatClock, type TimeControl } from "../core/agents/clock.js";
import type { Invocation } from "./invocation.js";
import { LineProgram } from "./line-program.js";
import { CLOSING_MS } from "./process-group.js";
import { formatMessage, parseMessage, PROTOCOL } from "./protocol.js";
import { DEFAULT_TIMEOUT, FIRST_ANSWER_FACTOR } from "./timeouts.js";
import { badLine, extraLine, noAnswer, type Trouble, trouble } from "./trouble.js";

const WHAT_TO_SEND =
  'A player sends only {"type":"move","move":…}, {"type":"typed","text":…} or {"type":"resign"}.';

const ANSWERS: Readonly<Record<string, z.ZodType<AgentAnswer>>> = {
  move: z.object({ type: z.literal("move"), move: present }),
  typed: z.object({ type: z.literal("typed"), text: z.string() }),
  resign: z.object({ type: z.literal("resign") }),
};

/** How long a program may take, and how long its process lives. */
export interface ProgramPlayerSettings {
  /** The seconds for each answer, without any time in which a busy machine keeps it waiting. */
  readonly timeout?: number;
  /** Takes the place of `timeout`, and goes by the wall clock. */
  readonly clock?: TimeControl;
  /** Gives each game a new process, so that nothing is remembered from one to the next. */
  readonly restart?: boolean;
}

/** A program as an agent. After any trouble it forfeits, and the next game gets a new process. */
export function programAgent(invocation: Invocation, settings: ProgramPlayerSettings = {}): Agent {
  const { timeout = DEFAULT_TIMEOUT, clock: control, restart } = settings;
  const clock = control && seatClock(control);
  /** A new process gets this many seconds more, for a compiler or a virtual machine. */
  const startUp = timeout * (FIRST_ANSWER_FACTOR - 1);
  let running: LineProgram | undefined;
  /** The present game's `start`. It goes out with the first step, and is kept until that is answered. */
  let opening: string | undefined;
  let isAsking = false;
  let isClosed = false;

  async function kill(): Promise<string> {
    const closing = running;
    running = undefined;
    await closing?.close();
    return closing?.stderr ?? "";
  }

  /** A program that waits for no answer gets a moment to read its last `done`, and to save what it has learnt. */
  async function dismiss(): Promise<void> {
    const leaving = running;
    running = undefined;
    leaving?.endInput();
    await leaving?.listen(CLOSING_MS);
    await leaving?.close();
  }

  async function forfeit({ kind, message, hint, text }: Trouble): Promise<AgentAnswer> {
    return { type: "resign", forfeit: { kind, message, hint, text, stderr: await kill() } };
  }

  async function ask(step: object): Promise<AgentAnswer> {
    if (isClosed) return QUIT;
    const isFresh = running === undefined;
    const program = (running ??= new LineProgram(invocation));
    const seconds = clock?.left() ?? timeout;
    const allowed = Math.round(1000 * (seconds + (isFresh ? startUp : 0)));
    const early = program.unread;
    const rounded = Math.floor(1000 * seconds) / 1000;
    program.send((opening ?? "") + formatMessage({ type: "step", ...step, seconds: rounded }));
    const began = performance.now();
    const heard = await program.listen(allowed + 1000 * MARGIN);
    const taken = Math.max(0, (performance.now() - began) / 1000 - (isFresh ? startUp : 0));

    if (isClosed) return QUIT;
    if (heard.type === "end" && heard.kind === "unstarted") {
      await kill();
      throw new Error(`The program ${heard.how}.`);
    }
    // A program may exit cleanly between games. It is then restarted, and does not lose the next.
    const hasRetired = heard.type === "end" && heard.kind === "clean";
    if (hasRetired && !isFresh && opening !== undefined) return kill().then(() => ask(step));
    const late = (): Trouble =>
      trouble("timeout", `The program's clock ran out. It had ${rounded} s for this move.`);
    // One that has answered before knows how to flush, and needs no hint about it.
    if (heard.type === "silence" && clock && !isFresh) return forfeit(late());
    if (heard.type !== "line") {
      const why = noAnswer(heard, allowed);
      const slow = `One that is slow${isFresh ? " to start" : ""} needs a longer --timeout.`;
      return forfeit(heard.type === "silence" ? { ...why, hint: `${why.hint} ${slow}` } : why);
    }

    const answer = parsePlayerAnswer(heard.line);
    if (!answer.ok) return forfeit(badLine(heard.line, answer.error));
    if (early !== undefined) return forfeit(extraLine(early));
    return clock?.spend(taken) === false ? forfeit(late()) : answer.value;
  }

  return {
    begin(open) {
      clock?.reset();
      opening = formatMessage({ type: "start", protocol: PROTOCOL, ...open(), clock: control });
    },
    async choose({ seat, view, brief }) {
      const briefing = brief();
      if (opening === undefined && briefing.rejected === undefined) clock?.credit();
      isAsking = true;
      try {
        return await ask({ seat, view, ...briefing });
      } finally {
        [isAsking, opening] = [false, undefined];
      }
    },
    async end(closing) {
      running?.send((opening ?? "") + formatMessage({ type: "done", ...closing() }));
      if (restart) await dismiss();
    },
    close() {
      isClosed = true;
      return isAsking ? kill() : dismiss();
    },
  };
}

export function parsePlayerAnswer(line: string): Result<AgentAnswer, string> {
  const answer = parseMessage(line, ANSWERS);
  return !answer.ok && answer.error.startsWith("type must be") ? err(WHAT_TO_SEND) : answer;
}
