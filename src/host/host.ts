import { type Journal, Unavailable } from "../journal/journal.js";
import type { Created, GameInfo, Snapshot } from "./api.js";
import type { Caller, JsonOf, Keyed } from "./caller.js";
import type { Catalogue } from "./catalogue.js";
import type { Engine } from "./engine/engine.js";
import type { HostLog } from "./log.js";
import type { HostedMatch } from "./matches/hosted-match.js";
import { deleteIdleMatches } from "./matches/idle-matches.js";
import { matchStore } from "./matches/store.js";
import { botTurns } from "./play/bot-turns.js";
import { commandHandler } from "./play/commands.js";
import { moveCommand, type MoveRequest, undoCommand, type UndoRequest } from "./play/moves.js";
import { createMatch, type CreateRequest, seatsFor } from "./seating/create.js";
import { type Joined, joinMatch, type JoinRequest } from "./seating/join.js";
import { hasRematch, rematch } from "./seating/rematch.js";
import { findSeat, seatOf } from "./seating/tokens.js";
import { portableScheduler, type Scheduler } from "./sharing/scheduler.js";
import { timeSlices } from "./sharing/time-slices.js";
import { type Feed, openFeed } from "./watch/feed.js";
import { type MatchQueries, matchQueries } from "./watch/queries.js";
import { matchWatchers } from "./watch/watchers.js";

/**
 * The API as plain operations. A refusal is thrown as a `HostError` or a `RulesError`, and a
 * journal's outage as `Unavailable`.
 */
export interface Host extends MatchQueries {
  games(): GameInfo[];
  /** Counts the seats that a match with these options has. */
  seats(game: string, caller: Caller, options?: unknown): Promise<number>;
  create(request: CreateRequest, caller: Caller): Promise<Keyed<Created>>;
  join(id: string, caller: Caller, request: JoinRequest): Promise<Keyed<JsonOf<Joined>>>;
  move(id: string, caller: Caller, request: MoveRequest): Promise<Keyed<JsonOf<Snapshot>>>;
  undo(id: string, caller: Caller, request: UndoRequest): Promise<Keyed<JsonOf<Snapshot>>>;
  rematch(id: string, caller: Caller): Promise<JsonOf<Snapshot>>;
  hasRematch(id: string, caller: Caller): Promise<boolean>;
  /**
   * Follows a match from the version after `lastSeen`, or else from its latest. There is no feed if
   * the match is over and its last version has been seen.
   */
  follow(id: string, caller: Caller, lastSeen?: number): Promise<Feed | undefined>;
  /** Finds a token's seat, at little cost. There is none if the match cannot be read. */
  seatWith(id: string, token: string): Promise<number | undefined>;
  /** Throws unless the journal answers. */
  checkHealth(): Promise<void>;
  /** Stops the bots, the timers and the feeds. The caller closes the journal and the engine. */
  stop(): void;
  /** Refuses the work that is still waiting for its turn. It comes after `stop`, once requests have had their time. */
  close(): void;
}

export interface HostLimits {
  /** The moves and undos in one match. */
  readonly matchLength: number;
  /** The total stored size of the cached matches. In memory they take a few times as much. */
  readonly cacheBytes: number;
  /** The time for which a game's rules may hold the thread, before they are stopped. */
  readonly ruleSeconds: number;
  /** How long a match is kept after its last move or join. */
  readonly idleDays: number;
}

export const DEFAULT_HOST_LIMITS: HostLimits = {
  matchLength: 50_000,
  cacheBytes: 16 * 2 ** 20,
  ruleSeconds: 3,
  idleDays: Infinity,
};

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
  limits: { matchLength, cacheBytes, ruleSeconds, idleDays } = DEFAULT_HOST_LIMITS,
  scheduler = portableScheduler,
}: HostOptions): Host {
  const stopDeleting = deleteIdleMatches(journal, idleDays, scheduler, log);
  const closing = new AbortController();
  const run = timeSlices(scheduler, ruleSeconds, closing.signal);
  const store = matchStore(journal, catalogue, cacheBytes, run);
  const watchers = matchWatchers(store, scheduler);
  const handle = commandHandler({ store, run, matchLength, onChange });
  const bots = botTurns({ store, run, handle, engine, log, scheduler, matchLength });
  const lobby = { store, run, catalogue, onChange };

  function onChange(hosted: HostedMatch, client: string): void {
    watchers.notify(hosted);
    bots.onChange(hosted, client);
  }

  function knownSeat(id: string, token: string | undefined): number | undefined {
    return findSeat(store.lastKnown(id)?.seats, token);
  }

  /** The token is checked before a command is queued, so that strangers cannot fill a match's queue. */
  async function seatFor(id: string, { client, token }: Caller): Promise<number> {
    return knownSeat(id, token) ?? seatOf(await store.load(id, client), token);
  }

  return {
    ...matchQueries({ store, run, engine, log }),
    games: () => Array.from(catalogue.values(), ({ info }) => info),
    seats: (game, caller, options) => seatsFor(lobby, game, options, caller),
    create: (request, caller) => createMatch(lobby, request, caller),
    join: (id, caller, request) => joinMatch(lobby, id, request, caller),
    move: async (id, caller, request) =>
      handle(id, moveCommand(await seatFor(id, caller), request, caller)),
    undo: async (id, caller, request) =>
      handle(id, undoCommand(await seatFor(id, caller), request, caller)),
    rematch: (id, caller) => rematch(lobby, id, caller),
    hasRematch: (id, caller) => hasRematch(lobby, id, caller),
    follow: (id, caller, lastSeen) => openFeed({ store, run, watchers }, id, caller, lastSeen),
    seatWith: async (id, token) =>
      knownSeat(id, token) ?? findSeat(await store.seatsOf(id).catch(() => []), token),
    async checkHealth() {
      await journal.read("", 0, 1);
    },
    stop() {
      stopDeleting();
      bots.close();
      watchers.close();
    },
    close: () => closing.abort(new Unavailable("The host is closed.")),
  };
}
