import type { Random } from "../../base/random.js";
import type { GameTypes, Seat } from "../vocabulary.js";
import type { Briefing, Closing, Opening } from "./briefing.js";
import { seatClock, shareOf, type TimeControl } from "./clock.js";
import { NO_DEADLINE, type TimeLeft } from "./player.js";

/** This many answers in a row that change nothing are a loop. */
export const MOST_IDLE = 100;

/**
 * Whoever fills a seat, one match at a time: a bot, a module, a program or a person. What it is told
 * comes as functions, since a bot reads only the view, and should not pay for the rest.
 */
export interface Agent<T extends GameTypes = GameTypes> {
  /** Spares it the forfeit for a loop, where a person is there to end one. */
  readonly mayIdle?: boolean;
  begin?(opening: () => Opening): void;
  choose(prompt: AgentPrompt<T>): Promise<AgentAnswer<T>>;
  end?(closing: () => Closing<T>): void | Promise<void>;
  /** It is final. From then on, the agent answers that it quits. */
  close?(): Promise<unknown>;
}

export interface AgentPrompt<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly view: T["view"];
  readonly random: Random;
  readonly brief: () => Briefing<T>;
}

export type AgentAnswer<T extends GameTypes = GameTypes> =
  | { readonly type: "move"; readonly move: T["move"] }
  | { readonly type: "typed"; readonly text: string }
  | { readonly type: "resign"; readonly forfeit?: Forfeit }
  | { readonly type: "undo" }
  | { readonly type: "quit" };

export const QUIT = { type: "quit" } as const;

/** Why a game was lost without being played out. */
export interface Forfeit {
  readonly kind: "malformed" | "crash" | "timeout" | "loop";
  readonly message: string;
  readonly hint?: string;
  /** What the program sent, where that was the fault. */
  readonly text?: string;
  readonly stderr?: string;
}

/** A `Player` that may take its time. `brief` gives all else that its seat may know. */
export interface AsyncPlayer<T extends GameTypes = GameTypes> {
  choose(
    view: T["view"],
    seat: Seat,
    random: Random,
    timeLeft: TimeLeft,
    brief: () => Briefing<T>,
  ): T["move"] | Promise<T["move"]>;
}

/** A player in this thread. Nothing can stop it, so under a time control it is trusted to watch `timeLeft`. */
export function playerAgent<T extends GameTypes>(
  player: AsyncPlayer<T>,
  control?: TimeControl,
): Agent<T> {
  const clock = control && seatClock(control);
  let isClosed = false;
  return {
    begin: () => clock?.reset(),
    async choose({ view, seat, random, brief }) {
      if (isClosed) return QUIT;
      const began = clock ? performance.now() : 0;
      const timeLeft = clock ? shareOf(control, clock.left()) : NO_DEADLINE;
      const move = await player.choose(view, seat, random, timeLeft, brief);
      clock?.spend((performance.now() - began) / 1000);
      clock?.credit();
      return { type: "move", move };
    },
    close: async () => void (isClosed = true),
  };
}

/** The forfeit of an agent that has given `MOST_IDLE` answers in vain. */
export function loopForfeit(rejection?: { code: string; message: string }): Forfeit {
  return {
    kind: "loop",
    message: `${MOST_IDLE} moves in a row changed nothing.`,
    hint: rejection && `The last was refused with ${rejection.code}: ${rejection.message}`,
  };
}

/** What a resignation stores of its forfeit. */
export function causeOf(forfeit: Forfeit | undefined): "time" | undefined {
  return forfeit?.kind === "timeout" ? "time" : undefined;
}
