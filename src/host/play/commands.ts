import { grouped } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import { type AnyEntry, latestEntry, type Match } from "../../core/match/match.js";
import type { Rejection } from "../../core/rejection.js";
import type { Seat, Viewer } from "../../core/vocabulary.js";
import { type NewRow, Unavailable } from "../../journal/journal.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import { clocksAfter, nextTimeout } from "../clocks/clocks.js";
import type { Context } from "../context.js";
import {
  conflict,
  HostError,
  keyReused,
  MOST_CONFLICTS,
  requireAccepted,
  requireVersion,
} from "../errors.js";
import {
  type EntryDetails,
  type HostedMatch,
  rowOfEntry,
  withEntry,
} from "../matches/hosted-match.js";
import { noteWithKey } from "../matches/notes.js";
import {
  botToMove,
  hasBegun,
  isBotSeat,
  isOver,
  type SeatedMatch,
} from "../matches/seated-match.js";
import { seatOf } from "../seating/tokens.js";
import { storedKey } from "../secrets.js";
import { requireViews, showSnapshot, snapshotOf } from "../watch/snapshot.js";

/** A move, an undo or a resignation. That of a bot or a clock has no token. */
export interface MatchCommand extends Caller {
  readonly seat: Seat;
  /** Whose snapshot the answer is, if not the seat's. */
  readonly viewer?: Viewer;
  /** It is called again after each conflict. */
  readonly apply: (hosted: HostedMatch) => Result<Match, Rejection>;
  readonly expectedVersion?: number;
  readonly isTimeout?: true;
  /** Whether this is the command that made the entry, which followed `before`. It is needed with a key. */
  readonly made?: (entry: AnyEntry, before: HostedMatch) => boolean;
}

/** Returns the snapshot, once the command's entry is durable. */
export type CommandHandler = (
  id: string,
  command: MatchCommand,
) => Promise<Keyed<JsonOf<Snapshot>>>;

/** Is given a spectator's snapshot of a match that has just ended. */
export type MatchEndHook = (snapshot: Snapshot) => void | Promise<void>;

interface PendingEntry {
  readonly match: Match;
  readonly details: EntryDetails;
  readonly row: NewRow;
  readonly answer: JsonOf<Snapshot>;
}

/**
 * Loads a match, applies a command, and appends the entry at the next version. This needs no lock,
 * because the journal accepts only one row for each version.
 */
export function commandHandler(context: Context, onMatchEnd?: MatchEndHook): CommandHandler {
  const { store, run, playClock, limits, log, onChange } = context;

  /** Gives the first answer again, to a command whose key already led to `version`. */
  async function replay(
    latest: HostedMatch,
    version: number,
    command: MatchCommand,
  ): Promise<string> {
    const { client, seat, viewer = seat, expectedVersion = version - 1, made } = command;
    const before = await store.at(latest, version - 1, client);
    const after = await store.at(latest, version, client);
    return run({ client, lane: latest.match.header.id }, latest.game, () => {
      if (expectedVersion !== version - 1 || !made?.(latestEntry(after.match)!, before))
        throw keyReused();
      return JSON.stringify(snapshotOf(after, viewer));
    });
  }

  /** The token is checked again, because the id may since have been deleted and used for a new match. */
  async function reload(id: string, { client, token }: MatchCommand): Promise<HostedMatch> {
    const hosted = await store.load(id, client);
    if (token !== undefined) seatOf(hosted, token);
    return hosted;
  }

  /** Only one host stores a match's last entry, so only one calls the hook. */
  function announceEnd(hosted: HostedMatch, client: string): void {
    if (onMatchEnd === undefined || !isOver(hosted)) return;
    showSnapshot(context, hosted, "spectator", client)
      .then((json) => onMatchEnd(JSON.parse(json)))
      .catch((thrown: unknown) =>
        log.error({ err: thrown, match: hosted.match.header.id }, "onMatchEnd failed"),
      );
  }

  return queuedByMatch(async (id, command) => {
    const { client } = command;
    const key = storedKey(command.seat, command.key);
    // Moves have a lane of their own, so that they do not wait behind a flood of reads of their match.
    const flow = { client, lane: `${id} moves` };
    // An append that succeeds proves that the cache was current, which saves most moves a query.
    const known = store.lastKnown(id);
    const cached = known && hasBegun(known) ? known : undefined;
    let hosted = cached ?? (await reload(id, command));

    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const before = hosted;
      const isFresh = cached === undefined || conflicts > 0;
      const settled = key === undefined ? undefined : before.keys.get(key);
      if (settled !== undefined && settled <= before.match.version) {
        if (isFresh) return { answer: await replay(before, settled, command), isReplay: true };
        hosted = await reload(id, command);
        continue;
      }

      const now = before.clocks && (await playClock.now());
      const plan = await run(flow, before.game, () =>
        planEntry(before, command, { key, now, matchLength: limits.matchLength }),
      ).then(ok, err<unknown>);
      // If the append throws, the row may still have been stored. A retry could then move twice.
      if (plan.ok && (await store.journal.append(plan.value.row))) {
        const { match, row, details, answer } = plan.value;
        const after = withEntry(before, match, row, details);
        store.remember(after);
        onChange(after, client);
        announceEnd(after, client);
        return { answer, isReplay: false };
      }
      if (!plan.ok && isFresh) throw plan.error;
      hosted = await reload(id, command);
      if (!plan.ok && hosted === before) throw plan.error;
    }
    throw conflict();
  });
}

/** A move is never refused for being late. It races its deadline for the version, and so gives one result. */
function planEntry(
  before: HostedMatch,
  { seat, viewer = seat, apply, expectedVersion, isTimeout }: MatchCommand,
  { key, now, matchLength }: { key?: string; now?: number; matchLength: number },
): PendingEntry {
  if (noteWithKey(before, key)) throw keyReused();
  requireVersion(before.match, expectedVersion);
  const match = requireAccepted(apply(before));
  // A match that has no room for moves can still be resigned.
  if (match.version > matchLength && match.entry !== undefined)
    throw new HostError("MatchTooLong", `A match can have ${grouped(matchLength)} moves.`);

  const { game, seats, terms, notes } = before;
  const clocks =
    now === undefined ? undefined : clocksAfter(before, match, now, isTimeout === true);
  const after = { game, match, seats, terms, notes, clocks };
  // The answer is made before the append, so that a move whose view throws is never stored.
  const answer = JSON.stringify(snapshotOf(after, viewer));
  requireViews(after, viewer);
  const details = { key, clocks, isTimeout };
  const { body } = rowOfEntry(game, match, details);
  const row = {
    match: match.header.id,
    version: match.version,
    body,
    follows: before.body,
    awaitsBot: hasBots(after)
      ? botToMove(after) !== undefined && match.version < matchLength
      : undefined,
    due: dueAfter(after),
    listing: seats.some(({ isOpen }) => isOpen) && isOver(after) ? null : undefined,
  };
  return { match, details, row, answer };
}

function hasBots(seated: SeatedMatch): boolean {
  return seated.seats.some((_, seat) => isBotSeat(seated, seat));
}

/** Until all have joined the deadline is left as it is, since the last join may just have set it. */
function dueAfter(seated: SeatedMatch): NewRow["due"] {
  if (seated.clocks === undefined || !(hasBegun(seated) || isOver(seated))) return undefined;
  return nextTimeout(seated)?.due ?? null;
}

/**
 * Runs each match's commands one at a time, so that they do not conflict within this process. If
 * the database is unavailable to one, those queued behind it fail without each waiting for it.
 */
function queuedByMatch(handle: CommandHandler): CommandHandler {
  const queues = new Map<string, Promise<unknown>>();
  const passOnOutage = (thrown: unknown): void => {
    if (thrown instanceof Unavailable) throw thrown;
  };
  return async (id, command) => {
    const turn =
      queues
        .get(id)
        ?.catch(passOnOutage)
        .then(() => handle(id, command)) ?? handle(id, command);
    queues.set(id, turn);
    try {
      return await turn;
    } finally {
      if (queues.get(id) === turn) queues.delete(id);
    }
  };
}
