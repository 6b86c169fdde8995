import type { Random } from "../base/random.js";
import type { Player } from "../core/player.js";
import type { Seat } from "../core/vocabulary.js";
import type { Invocation } from "../programs/invocation.js";
import { LineProgram } from "../programs/line-program.js";
import {
  type ProtocolAnswer,
  formatMessage,
  parseRequest,
  PROTOCOL,
} from "../programs/protocol.js";
import { FIRST_ANSWER_FACTOR } from "../programs/timeouts.js";
import { badLine, extraLine, noAnswer, type Trouble } from "../programs/trouble.js";

interface AgentMove {
  readonly type: "move";
  readonly move: unknown;
}

export type AgentAnswer = AgentMove | (Trouble & { readonly stderr: string });

/**
 * A bot or a program as it is scored, one game at a time. Unlike a `Player`, it may be
 * asynchronous.
 */
export interface Agent {
  begin?(game: string): void;
  choose(
    step: ProtocolAnswer & { type: "step" },
    seat: Seat,
    random: Random,
  ): AgentAnswer | Promise<AgentAnswer>;
  end?(done: ProtocolAnswer & { type: "done" }): void;
  close?(): Promise<unknown>;
}

export function botAgent(bot: Player): Agent {
  return {
    choose: ({ view }, seat, random) => ({ type: "move", move: bot.choose(view, seat, random) }),
  };
}

/** A program as the player on the line protocol. After any trouble, the next game gets a new process. */
export function programAgent(invocation: Invocation, timeout: number): Agent {
  let running: LineProgram | undefined;
  /**
   * The present game's `start` message. It goes out with the first step, and is kept until that is
   * answered.
   */
  let opening: string | undefined;

  async function close(): Promise<string> {
    const closing = running;
    running = undefined;
    await closing?.close();
    return closing?.stderr ?? "";
  }

  async function ask(text: string): Promise<AgentAnswer> {
    const isFresh = running === undefined;
    running ??= new LineProgram(invocation);
    const patience = timeout * 1000 * (isFresh ? FIRST_ANSWER_FACTOR : 1);
    const early = running.unread;
    running.send(text);
    const heard = await running.listen(patience);
    if (heard.type === "end" && heard.kind === "unstarted")
      throw new Error(`The program ${heard.how}.`);
    // A program may exit cleanly between games. It is then restarted, and does not lose the next.
    const hasRetired = heard.type === "end" && heard.kind === "clean";
    if (hasRetired && !isFresh && opening !== undefined) return close().then(() => ask(text));

    const choice = heard.type === "line" ? moveIn(heard.line) : noAnswer(heard, patience);
    if (choice.type === "trouble") return { ...choice, stderr: await close() };
    return early === undefined ? choice : { ...extraLine(early), stderr: await close() };
  }

  return {
    begin: (game) => void (opening = formatMessage({ type: "start", protocol: PROTOCOL, game })),
    async choose(step) {
      const choice = await ask((opening ?? "") + formatMessage(step));
      opening = undefined;
      return choice;
    },
    end: (done) => running?.send((opening ?? "") + formatMessage(done)),
    close,
  };
}

function moveIn(line: string): AgentMove | Trouble {
  const request = parseRequest(line);
  if (request.ok && request.value.type === "move") return request.value;
  // The parser's own complaint about a type would offer "start" too.
  const isMistyped = request.ok || request.error.startsWith("type must be");
  return badLine(
    line,
    isMistyped ? 'A player sends only {"type":"move","move":…}.' : request.error,
  );
}
