import { grouped } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import { type Entry, type Match, statusOf } from "../../core/match.js";
import type { Rejection } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import { type NewRow, Unavailable } from "../../journal/journal.js";
import type { Keyed } from "../caller.js";
import { HostError, keyReused, requireAccepted } from "../errors.js";
import {
  botToMove,
  type HostedMatch,
  isOpenSeat,
  rowOfEntry,
  withEntry,
} from "../matches/hosted-match.js";
import type { MatchStore } from "../matches/store.js";
import { seatOf } from "../seating/tokens.js";
import { hashOf } from "../secrets.js";
import type { RunRules } from "../sharing/time-slices.js";
import { requireViews, snapshotOf } from "../watch/snapshot.js";

/** Each conflict means that another move was stored, so the match advances even if this one fails. */
const MOST_CONFLICTS = 50;

/** A move or an undo. */
export interface MatchCommand {
  readonly client: string;
  readonly seat: Seat;
  /** What gave the caller the seat. A bot has none. */
  readonly token?: string;
  /** It is called again after each conflict. */
  readonly apply: (hosted: HostedMatch) => Result<Match, Rejection>;
  readonly expectedVersion?: number;
  readonly key?: string;
  /** Whether this is the command that made the entry, which followed `before`. It is needed with a key. */
  readonly made?: (entry: Entry, before: HostedMatch) => boolean;
}

/** Returns the seat's snapshot as JSON, once the command's entry is durable. */
export type CommandHandler = (id: string, command: MatchCommand) => Promise<Keyed<string>>;

interface PendingEntry {
  readonly match: Match;
  readonly row: NewRow;
  readonly awaitsBot?: boolean;
  readonly answer: string;
}

interface CommandOptions {
  readonly store: MatchStore;
  readonly run: RunRules;
  readonly matchLength: number;
  readonly onChange: (hosted: HostedMatch, client: string) => void;
}

/**
 * Loads a match, applies a command, and appends the entry at the next version. This needs no lock,
 * because the journal accepts only one row for each version.
 */
export function commandHandler(options: CommandOptions): CommandHandler {
  const { store, run, matchLength, onChange } = options;

  /** Gives the first answer again, to a command whose key already led to `version`. */
  async function replay(
    latest: HostedMatch,
    version: number,
    command: MatchCommand,
  ): Promise<string> {
    const { client, seat, expectedVersion = version - 1, made } = command;
    const before = await store.at(latest, version - 1, client);
    const after = await store.at(latest, version, client);
    return run({ client, lane: latest.match.header.id }, latest.game, () => {
      if (expectedVersion !== version - 1 || !made?.(after.match.entry!, before)) throw keyReused();
      return JSON.stringify(snapshotOf(after, seat));
    });
  }

  /** The token is checked again, because the id may since have been deleted and used for a new match. */
  async function reload(id: string, { client, token }: MatchCommand): Promise<HostedMatch> {
    const hosted = await store.load(id, client);
    if (token !== undefined) seatOf(hosted, token);
    return hosted;
  }

  return queuedByMatch(async (id, command) => {
    const { client, seat } = command;
    // The seat is hashed with the key, so that one player's key cannot block or reveal another's move.
    const key =
      command.key === undefined ? undefined : hashOf(`${seat} ${command.key}`).slice(0, 22);
    // Moves have a lane of their own, so that they do not wait behind a flood of reads of their match.
    const flow = { client, lane: `${id} moves` };
    // An append that succeeds proves that the cache was current, which saves most moves a query.
    const known = store.lastKnown(id);
    const cached = known?.seats.some(isOpenSeat) ? undefined : known;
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

      const plan = await run(flow, before.game, () =>
        planEntry(before, command, key, matchLength),
      ).then(ok, err<unknown>);
      // If the append throws, the row may still have been stored. A retry could then move twice.
      if (plan.ok && (await store.journal.append(plan.value.row, plan.value.awaitsBot))) {
        const after = withEntry(before, plan.value.match, plan.value.row, key);
        store.remember(after);
        onChange(after, client);
        return { answer: plan.value.answer, isReplay: false };
      }
      if (!plan.ok && isFresh) throw plan.error;
      hosted = await reload(id, command);
      if (!plan.ok && hosted === before) throw plan.error;
    }
    throw new HostError(
      "Conflict",
      "Other moves kept getting in first, and this one was not made.",
    );
  });
}

function planEntry(
  before: HostedMatch,
  { seat, apply, expectedVersion }: MatchCommand,
  key: string | undefined,
  matchLength: number,
): PendingEntry {
  const { game, seats } = before;
  requireRoom(before.match, expectedVersion, matchLength);
  const match = requireAccepted(apply(before));
  const after = { game, match, seats };
  // The answer is made before the append, so that a move whose view throws is never stored.
  const answer = JSON.stringify(snapshotOf(after, seat));
  requireViews(after, seat);
  const hasBots = seats.some(({ bot }) => bot !== undefined);
  const awaitsBot = hasBots
    ? botToMove(after) !== undefined && match.version < matchLength
    : undefined;
  const { outcomes } = statusOf(game, match);
  return { match, row: rowOfEntry(before, match, key, outcomes), awaitsBot, answer };
}

function requireRoom({ version }: Match, expected: number | undefined, matchLength: number): void {
  if (expected !== undefined && expected !== version) {
    throw new HostError("StaleVersion", `The match is at version ${version}, not ${expected}.`);
  }
  if (version >= matchLength)
    throw new HostError("MatchTooLong", `A match can have ${grouped(matchLength)} moves.`);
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
