import { type Journal, Unavailable } from "../journal/journal.js";
import type * as Api from "./api.js";
import type { Caller, JsonOf, Keyed } from "./caller.js";
import type { Catalogue } from "./catalogue.js";
import { keepDeadlines } from "./clocks/deadlines.js";
import { playClock } from "./clocks/play-clock.js";
import type { Context } from "./context.js";
import type { Engine, WrittenHint } from "./engine/engine.js";
import { DEFAULT_HOST_LIMITS, type HostLimits } from "./limits.js";
import type { HostLog } from "./log.js";
import type { HostedMatch } from "./matches/hosted-match.js";
import { deleteIdleMatches } from "./matches/idle-matches.js";
import { matchStore } from "./matches/store.js";
import { botTurns } from "./play/bot-turns.js";
import { commandHandler, type MatchEndHook } from "./play/commands.js";
import { moveCommand, type MoveRequest } from "./play/moves.js";
import { callOff, type CallOffRequest, resignCommand } from "./play/resigning.js";
import {
  answerTakeback,
  askTakeback,
  type TakebackAnswer,
  type UndoRequest,
} from "./play/takebacks.js";
import { createMatch, type CreateRequest, seatsFor } from "./seating/create.js";
import { checkInvitation, reinvite, type ReinviteRequest } from "./seating/invitations.js";
import { type Joined, joinMatch, type JoinRequest } from "./seating/join.js";
import { type LobbyRequest, readLobby, relist } from "./seating/lobby.js";
import { hasRematch, rematch } from "./seating/rematch.js";
import { findSeat, seatOf } from "./seating/tokens.js";
import { rematchId } from "./secrets.js";
import { portableScheduler, type Scheduler } from "./sharing/scheduler.js";
import { timeSlices } from "./sharing/time-slices.js";
import { giveHint, giveSolution } from "./watch/advice.js";
import { type Feed, openFeed } from "./watch/feed.js";
import { readLog } from "./watch/match-log.js";
import { readBoard, readSnapshot } from "./watch/positions.js";
import { giveReview } from "./watch/review.js";
import { readRecord, type SaveText } from "./watch/save.js";
import { matchWatchers } from "./watch/watchers.js";

type Shown = JsonOf<Api.Snapshot>;

/**
 * The API as plain operations. A refusal is thrown as a `HostError` or a `RulesError`, and a
 * journal's outage as `Unavailable`.
 */
export interface Host {
  games(): Api.GameInfo[];
  /** Counts the seats that a match with these options has. */
  seats(game: string, caller: Caller, options?: unknown): Promise<number>;
  create(request: CreateRequest, caller: Caller): Promise<Keyed<Api.Created>>;
  lobby(request: LobbyRequest): Promise<Api.Lobby>;
  relist(id: string, caller: Caller): Promise<Shown>;
  checkInvitation(id: string, caller: Caller, invitation: string): Promise<Api.InvitationInfo>;
  reinvite(id: string, caller: Caller, request: ReinviteRequest): Promise<Keyed<Api.Invitation>>;
  join(id: string, caller: Caller, request: JoinRequest): Promise<Keyed<JsonOf<Joined>>>;
  callOff(id: string, caller: Caller, request: CallOffRequest): Promise<Keyed<Shown>>;

  move(id: string, caller: Caller, request: MoveRequest): Promise<Keyed<Shown>>;
  undo(id: string, caller: Caller, request: UndoRequest): Promise<Keyed<Shown>>;
  answerTakeback(id: string, caller: Caller, request: TakebackAnswer): Promise<Keyed<Shown>>;
  resign(id: string, caller: Caller): Promise<Keyed<Shown>>;
  hint(id: string, caller: Caller): Promise<WrittenHint>;

  snapshot(id: string, caller: Caller, version?: number): Promise<Shown>;
  board(id: string, caller: Caller, version?: number): Promise<JsonOf<Api.Board>>;
  log(id: string, caller: Caller, after?: number): Promise<JsonOf<Api.Log>>;
  /**
   * Follows a match from the version after `lastSeen`, or else from its latest. There is no feed if
   * the match is over and its last version has been seen.
   */
  follow(id: string, caller: Caller, lastSeen?: number): Promise<Feed | undefined>;

  record(id: string, caller: Caller): Promise<SaveText>;
  /** Gives the JSON of a `Review`, which with `after` is only its next part. */
  review(id: string, caller: Caller, after?: number): Promise<Blob>;
  solution(id: string, caller: Caller): Promise<Api.Disclosure>;
  rematch(id: string, caller: Caller): Promise<Shown>;
  hasRematch(id: string, caller: Caller): Promise<boolean>;
  rematchSnapshot(id: string, caller: Caller): Promise<Shown>;

  /** Finds a token's seat, at little cost. There is none if the match cannot be read. */
  seatWith(id: string, token: string): Promise<number | undefined>;
  /** Throws unless the journal answers. */
  checkHealth(): Promise<void>;
  /** Stops the bots, the timers and the feeds. The caller closes the journal and the engine. */
  stop(): void;
  /** Refuses the work that is still waiting for its turn. It comes after `stop`, once requests have had their time. */
  close(): void;
}

export interface HostOptions extends Pick<Context, "dailySecret" | "newSeed"> {
  readonly catalogue: Catalogue;
  readonly journal: Journal;
  readonly engine: Engine;
  readonly log: HostLog;
  readonly limits?: HostLimits;
  readonly scheduler?: Scheduler;
  readonly onMatchEnd?: MatchEndHook;
}

/** Starts a host, which at once resumes any match that is waiting for a bot or a deadline. */
export function startHost({
  catalogue,
  journal,
  engine,
  log,
  limits = DEFAULT_HOST_LIMITS,
  scheduler = portableScheduler,
  onMatchEnd,
  ...seeding
}: HostOptions): Host {
  const closing = new AbortController();
  const run = timeSlices(scheduler, limits.ruleSeconds, closing.signal);
  const store = matchStore(journal, catalogue, limits.cacheBytes, run);
  const context: Context = {
    catalogue,
    store,
    run,
    playClock: playClock(journal),
    engine,
    log,
    scheduler,
    limits,
    onChange,
    ...seeding,
  };
  const watchers = matchWatchers(store, scheduler);
  const handle = commandHandler(context, onMatchEnd);
  const bots = botTurns(context, handle);
  const stopDeadlines = keepDeadlines(context, handle);
  const stopDeleting = deleteIdleMatches(journal, limits.idleDays, scheduler, log);

  function onChange(hosted: HostedMatch, client: string): void {
    watchers.notify(hosted);
    bots.onChange(hosted, client);
  }

  /** The token is checked before a command is queued, so that strangers cannot fill a match's queue. */
  async function seatFor(id: string, { client, token }: Caller): Promise<number> {
    return (
      findSeat(store.lastKnown(id)?.seats, token) ?? seatOf(await store.load(id, client), token)
    );
  }

  return {
    games: () => Array.from(catalogue.values(), ({ info }) => info),
    seats: (game, caller, options) => seatsFor(context, game, options, caller),
    create: (request, caller) => createMatch(context, request, caller),
    lobby: (request) => readLobby(context, request),
    relist: (id, caller) => relist(context, id, caller),
    checkInvitation: (id, caller, invitation) => checkInvitation(context, id, invitation, caller),
    reinvite: (id, caller, request) => reinvite(context, id, request, caller),
    join: (id, caller, request) => joinMatch(context, id, request, caller),
    callOff: (id, caller, request) => callOff(context, handle, id, request, caller),

    move: async (id, caller, request) =>
      handle(id, moveCommand(await seatFor(id, caller), request, caller)),
    undo: (id, caller, request) => askTakeback(context, handle, id, request, caller),
    answerTakeback: (id, caller, request) => answerTakeback(context, handle, id, request, caller),
    resign: async (id, caller) => handle(id, resignCommand(await seatFor(id, caller), caller)),
    hint: (id, caller) => giveHint(context, id, caller),

    snapshot: (id, caller, version) => readSnapshot(context, id, caller, version),
    board: (id, caller, version) => readBoard(context, id, caller, version),
    log: (id, caller, after) => readLog(context, id, caller, after),
    follow: (id, caller, lastSeen) => openFeed({ context, watchers }, id, caller, lastSeen),

    record: (id, caller) => readRecord(context, id, caller),
    review: (id, caller, after) => giveReview(context, id, caller, after),
    solution: (id, caller) => giveSolution(context, id, caller),
    rematch: (id, caller) => rematch(context, id, caller),
    hasRematch: (id, caller) => hasRematch(context, id, caller),
    rematchSnapshot: (id, caller) => readSnapshot(context, rematchId(id), caller),

    seatWith: async (id, token) => findSeat(await store.seatsOf(id).catch(() => []), token),
    async checkHealth() {
      await journal.read("", 0, 1);
    },
    stop() {
      stopDeleting();
      stopDeadlines();
      bots.close();
      watchers.close();
    },
    close: () => closing.abort(new Unavailable("The host is closed.")),
  };
}
