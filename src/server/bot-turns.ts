import type { FastifyBaseLogger } from "fastify";
import { LRUCache } from "lru-cache";
import { applyMove } from "../core/match.js";
import { Unavailable } from "../journal/journal.js";
import type { Catalogue } from "./catalogue.js";
import type { Handler } from "./commands.js";
import { botToMove } from "./hosted-match.js";
import { orRefuse, Refusal } from "./problem.js";
import { newSecret } from "./secrets.js";
import type { Store } from "./store.js";
import type { Thinkers } from "./thinkers.js";

const SWEEP_MS = 2000;
const AFTER_FAILURE_MS = 60_000;

export interface BotTurns {
  /** Has any bot that is to move in this match do so. */
  wake(id: string): void;
  close(): void;
}

interface Parts {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly handle: Handler;
  readonly thinkers: Thinkers;
  readonly log: FastifyBaseLogger;
}

/** Plays the bots' seats. The journal knows which are due, so none is lost to a restart or a dead peer. */
export function botTurns({ store, catalogue, handle, thinkers, log }: Parts): BotTurns {
  const waiting = new Set<string>();
  const playing = new Set<string>();
  const failed = new LRUCache<string, true>({ max: 10_000, ttl: AFTER_FAILURE_MS });
  let isClosed = false;

  async function play(id: string): Promise<void> {
    const hosted = await store.load(id);
    const { game, match, seats } = hosted;
    const seat = botToMove(hosted);
    if (seat === undefined) return;

    const view = game.view(match.state, seat);
    const choose = async (bot: string): Promise<unknown> => {
      const question = { type: "move", bot, view, seat, seed: newSecret() } as const;
      const chosen = await thinkers.ask(catalogue.get(game.name)!, question);
      // A move that the rules refuse is the bot's failure too.
      orRefuse(applyMove(game, match, seat, chosen));
      return chosen;
    };
    const move = await choose(seats[seat]!.bot!).catch((thrown: unknown) => {
      if (isClosed) throw thrown;
      log.warn(
        { err: thrown, match: id },
        "a bot failed, and moves at random so that its match goes on",
      );
      return choose("random");
    });
    await handle(id, {
      seat: () => seat,
      apply: (now) => applyMove(game, now.match, seat, move),
      expectedVersion: match.version,
    });
  }

  function onFailure(id: string, thrown: unknown): void {
    // Another server or another seat moved first, or it will pass: the next sweep looks again.
    const willPass =
      thrown instanceof Unavailable ||
      (thrown instanceof Refusal && (thrown.code === "StaleVersion" || thrown.status === 503));
    if (isClosed || willPass) return;
    failed.set(id, true);
    log.error({ err: thrown, match: id }, "a bot could not move");
  }

  /** One thread is left for hints, since a person is waiting on those. */
  function pump(): void {
    for (const id of waiting) {
      if (isClosed || playing.size >= thinkers.threads - 1) return;
      if (playing.has(id)) continue;
      waiting.delete(id);
      playing.add(id);
      void play(id)
        .catch((thrown: unknown) => onFailure(id, thrown))
        .finally(() => {
          playing.delete(id);
          pump();
        });
    }
  }

  function wake(id: string): void {
    if (!failed.has(id)) waiting.add(id);
    pump();
  }

  const sweep = (): void =>
    void store.journal.awaitingBots().then(
      (ids) => ids.forEach((id) => wake(id)),
      () => {},
    );
  const sweeper = setInterval(sweep, SWEEP_MS).unref();
  sweep();

  return {
    wake,
    close() {
      isClosed = true;
      clearInterval(sweeper);
    },
  };
}
