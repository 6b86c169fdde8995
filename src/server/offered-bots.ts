import type { Agent } from "../core/agents/agent.js";
import type { BorrowAgent, BotOffer } from "../host/catalogue.js";
import type { Invocation } from "../programs/invocation.js";
import { programAgent } from "../programs/player.js";
import { threadShares } from "./threads/thread-shares.js";

/** The processes that one offered program may have at once. A client can hold all but one. */
const MOST_PROCESSES = 4;
const IDLE_MS = 60_000;

/** A bot that the operator adds to a game. Requests know it only by its name. */
export interface OfferedBot {
  readonly game: string;
  readonly name: string;
  /** One of the game's bots, such as "mcts:500", or a program on the line protocol. */
  readonly player: string | Invocation;
  /** A program's seconds for each move. The default is 2. */
  readonly timeout?: number;
}

/** A program's processes are started as they are needed, and stopped once they have been idle. */
export function offersOf(bots: readonly OfferedBot[]): {
  readonly offers: readonly BotOffer[];
  close(): Promise<unknown>;
} {
  const agents = new Set<Agent>();

  async function retire(agent: Agent): Promise<void> {
    await agent.close?.();
    agents.delete(agent);
  }

  function pool(invocation: Invocation, timeout: number | undefined): BorrowAgent {
    const shares = threadShares(MOST_PROCESSES, 0);
    const idle: { agent: Agent; timer: NodeJS.Timeout }[] = [];
    return async (flow, signal, use) => {
      const { release } = await shares.acquire(flow, signal);
      const rested = idle.pop();
      clearTimeout(rested?.timer);
      const agent = rested?.agent ?? programAgent(invocation, { timeout });
      agents.add(agent);
      try {
        await use(agent);
        // The one that has rested longest is first in the list.
        idle.push({
          agent,
          timer: setTimeout(() => void retire(idle.shift()!.agent), IDLE_MS).unref(),
        });
      } catch (thrown) {
        await retire(agent);
        throw thrown;
      } finally {
        release();
      }
    };
  }

  return {
    offers: bots.map(({ game, name, player, timeout }) => ({
      game,
      name,
      player: typeof player === "string" ? player : pool(player, timeout),
    })),
    close: () => Promise.all(Array.from(agents, retire)),
  };
}
