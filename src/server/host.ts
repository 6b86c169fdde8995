import type { FastifyBaseLogger } from "fastify";
import { openJournal } from "../journal/open.js";
import { botTurns } from "./bot-turns.js";
import { catalogueOf, type HostedGame } from "./catalogue.js";
import { commandHandler, type Handler } from "./commands.js";
import { botToMove, type HostedMatch } from "./hosted-match.js";
import type { Limits } from "./limits.js";
import type { Lobby } from "./seating.js";
import { matchStore } from "./store.js";
import { type Streams, streams } from "./streams.js";
import { type Thinkers, thinkers } from "./thinkers.js";
import { watchers } from "./watchers.js";

/** All that the routes call on, put together. */
export interface Host extends Lobby {
  readonly handle: Handler;
  readonly streams: Streams;
  readonly thinkers: Thinkers;
  /** Ends what would keep the server from closing. */
  windDown(): void;
  close(): Promise<void>;
}

export async function openHost(
  games: readonly HostedGame[],
  database: string,
  limits: Limits,
  log: FastifyBaseLogger,
): Promise<Host> {
  const catalogue = await catalogueOf(games);
  const journal = await openJournal(database);
  const store = matchStore(
    journal,
    new Map([...catalogue].map(([name, { game }]) => [name, game])),
    limits.cacheBytes,
  );
  const watching = watchers(store);
  const streaming = streams(store, watching, limits.streams);
  const thinking = thinkers(limits.thinkingSeconds);
  const handle = commandHandler(store, limits.matchLength, onChange);
  const bots = botTurns({ store, catalogue, handle, thinkers: thinking, log });

  function onChange(hosted: HostedMatch): void {
    watching.tell(hosted);
    if (hosted.match.version < limits.matchLength && botToMove(hosted) !== undefined)
      bots.wake(hosted.match.header.id);
  }

  return {
    store,
    catalogue,
    onChange,
    handle,
    streams: streaming,
    thinkers: thinking,
    windDown() {
      bots.close();
      watching.close();
      streaming.close();
    },
    async close() {
      await thinking.close();
      await journal.close();
    },
  };
}
