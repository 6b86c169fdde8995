import { LRUCache } from "lru-cache";
import { applyMove } from "../core/match.js";
import { Unavailable } from "../journal/journal.js";
import type { CommandHandler } from "./commands.js";
import type { Engine } from "./engine/engine.js";
import { HostError, type HostErrorCode, requireAccepted } from "./errors.js";
import { botToMove } from "./hosted-match.js";
import type { Scheduler } from "./scheduler.js";
import { newSecret } from "./secrets.js";
import type { MatchStore } from "./store.js";

const SWEEP_MS = 2000;
const AFTER_FAILURE_MS = 60_000;

/** After these, another move came first or the engine was busy, so the next sweep may succeed. */
const TEMPORARY: ReadonlySet<HostErrorCode> = new Set([
  "StaleVersion",
  "TooBusy",
  "ThinkingTooLong",
]);

/** Receives the failures that have no caller to be thrown to. A pino logger or `console` fits. */
export interface HostLog {
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}

export interface BotTurns {
  /** Queues a turn for the bot that is to move in this match, if there is one. */
  wake(id: string): void;
  close(): void;
}

interface BotTurnOptions {
  readonly store: MatchStore;
  readonly handle: CommandHandler;
  readonly engine: Engine;
  readonly log: HostLog;
  readonly scheduler: Scheduler;
}

/** Plays the bots' seats. The journal records which are due, so a turn survives any host's crash. */
export function botTurns({ store, handle, engine, log, scheduler }: BotTurnOptions): BotTurns {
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
      const chosen = await engine.botMove(game, { bot, view, seat, seed: newSecret() });
      // A move that the rules refuse is the bot's failure too.
      requireAccepted(applyMove(game, match, seat, chosen));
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
    const isTemporary =
      thrown instanceof Unavailable || (thrown instanceof HostError && TEMPORARY.has(thrown.code));
    if (isClosed || isTemporary) return;
    failed.set(id, true);
    log.error({ err: thrown, match: id }, "a bot could not move");
  }

  function startWaiting(): void {
    for (const id of waiting) {
      if (isClosed || playing.size >= engine.botsAtOnce) return;
      if (playing.has(id)) continue;
      waiting.delete(id);
      playing.add(id);
      void play(id)
        .catch((thrown: unknown) => onFailure(id, thrown))
        .finally(() => {
          playing.delete(id);
          startWaiting();
        });
    }
  }

  function wake(id: string): void {
    if (!failed.has(id)) waiting.add(id);
    startWaiting();
  }

  const sweep = (): void =>
    void store.journal.awaitingBots().then(
      (ids) => ids.forEach((id) => wake(id)),
      () => {},
    );
  const stopSweeping = scheduler.every(SWEEP_MS, sweep);
  sweep();

  return {
    wake,
    close() {
      isClosed = true;
      stopSweeping();
    },
  };
}
