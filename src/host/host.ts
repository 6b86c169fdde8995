import type { Journal } from "../journal/journal.js";
import type { Created, GameInfo, Snapshot } from "./api.js";
import { botTurns, type HostLog } from "./bot-turns.js";
import type { Catalogue } from "./catalogue.js";
import { commandHandler } from "./commands.js";
import type { Engine } from "./engine/engine.js";
import { type Feed, openFeed } from "./feed.js";
import { botToMove, type HostedMatch } from "./hosted-match.js";
import { createMatch, type CreateRequest, joinMatch, type JoinRequest, seatsFor } from "./lobby.js";
import { moveCommand, type MoveRequest, undoCommand, type UndoRequest } from "./moves.js";
import { type MatchQueries, matchQueries } from "./queries.js";
import { hasRematch, rematch } from "./rematch.js";
import { portableScheduler, type Scheduler } from "./scheduler.js";
import { matchStore } from "./store.js";
import { matchWatchers } from "./watchers.js";

/**
 * The API as plain operations. A refusal is thrown as a `HostError` or a `RulesError`, and a
 * journal's outage as `Unavailable`. A request that is repeated with the same `key` takes effect once.
 */
export interface Host extends MatchQueries {
  games(): GameInfo[];
  /** Counts the seats that a match with these options has. */
  seats(game: string, options?: unknown): number;
  create(request: CreateRequest): Promise<Created>;
  join(
    id: string,
    request: JoinRequest,
    key?: string,
  ): Promise<Snapshot & { readonly token: string }>;
  /** Returns the seat's snapshot as JSON, which had to be made before the move could be stored. */
  move(id: string, token: string | undefined, request: MoveRequest, key?: string): Promise<string>;
  /** Returns JSON, as `move` does. */
  undo(id: string, token: string | undefined, request: UndoRequest, key?: string): Promise<string>;
  rematch(id: string, token: string | undefined): Promise<Snapshot>;
  hasRematch(id: string): Promise<boolean>;
  /**
   * Follows a match from the version after `lastSeen`, or else from its latest. There is no feed if
   * the match is over and its last version has been seen.
   */
  follow(id: string, token?: string, lastSeen?: number): Promise<Feed | undefined>;
  /** Throws unless the journal answers. */
  checkHealth(): Promise<void>;
  /** Stops the bots, the timers and the feeds. The caller closes the journal and the engine. */
  stop(): void;
}

export interface HostLimits {
  /** The most moves and undos in one match. */
  readonly matchLength: number;
  /** The total stored size of the matches that are cached. */
  readonly cacheBytes: number;
}

export const DEFAULT_HOST_LIMITS: HostLimits = { matchLength: 50_000, cacheBytes: 16 * 2 ** 20 };

export interface HostOptions {
  readonly catalogue: Catalogue;
  readonly journal: Journal;
  readonly engine: Engine;
  readonly log: HostLog;
  readonly limits?: HostLimits;
  readonly scheduler?: Scheduler;
}

/** Starts a host, which at once resumes any match that is waiting for a bot. */
export function startHost({
  catalogue,
  journal,
  engine,
  log,
  limits: { matchLength, cacheBytes } = DEFAULT_HOST_LIMITS,
  scheduler = portableScheduler,
}: HostOptions): Host {
  const store = matchStore(journal, catalogue, cacheBytes, scheduler);
  const watchers = matchWatchers(store, scheduler);
  const handle = commandHandler(store, matchLength, onChange);
  const bots = botTurns({ store, handle, engine, log, scheduler });
  const lobby = { store, catalogue, onChange };

  function onChange(hosted: HostedMatch): void {
    watchers.notify(hosted);
    if (hosted.match.version < matchLength && botToMove(hosted) !== undefined)
      bots.wake(hosted.match.header.id);
  }

  return {
    ...matchQueries(store, engine),
    games: () => Array.from(catalogue.values(), ({ info }) => info),
    seats: (game, options) => seatsFor(lobby, game, options),
    create: (request) => createMatch(lobby, request),
    join: (id, request, key) => joinMatch(lobby, id, request, key),
    move: (id, token, request, key) => handle(id, moveCommand(token, request, key)),
    undo: (id, token, request, key) => handle(id, undoCommand(token, request, key)),
    rematch: (id, token) => rematch(lobby, id, token),
    hasRematch: (id) => hasRematch(lobby, id),
    follow: (id, token, lastSeen) => openFeed({ store, watchers }, id, token, lastSeen),
    async checkHealth() {
      await journal.read("", 0, 1);
    },
    stop() {
      bots.close();
      watchers.close();
    },
  };
}
