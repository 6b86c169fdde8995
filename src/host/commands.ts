import { grouped } from "../base/phrases.js";
import { attempt, type Result } from "../base/result.js";
import type { Match } from "../core/match.js";
import type { Rejection } from "../core/rejection.js";
import type { Seat } from "../core/vocabulary.js";
import { type NewRow, Unavailable } from "../journal/journal.js";
import { HostError, requireAccepted } from "./errors.js";
import { botToMove, type HostedMatch, rowOfEntry, withEntry } from "./hosted-match.js";
import { hashOf } from "./secrets.js";
import { snapshotOf } from "./snapshot.js";
import type { MatchStore } from "./store.js";

/** Each conflict means that another move was stored, so the match advances even if this one fails. */
const MOST_CONFLICTS = 50;

/** A move or an undo. Its functions are called again after each conflict. */
export interface MatchCommand {
  readonly seat: (hosted: HostedMatch) => Seat;
  readonly apply: (hosted: HostedMatch, seat: Seat) => Result<Match, Rejection>;
  readonly expectedVersion?: number;
  readonly key?: string;
}

/** Returns the seat's snapshot as JSON, once the command's entry is durable. */
export type CommandHandler = (id: string, command: MatchCommand) => Promise<string>;

/** A command either adds an entry, or repeats a key that already led to the version `settled`. */
type CommandPlan = PendingEntry | { readonly seat: Seat; readonly settled: number };

interface PendingEntry {
  readonly before: HostedMatch;
  readonly match: Match;
  readonly row: NewRow;
  readonly key?: string;
  readonly awaitsBot?: boolean;
  readonly answer: string;
}

/**
 * Loads a match, applies a command, and appends the entry at the next version. This needs no lock,
 * because the journal accepts only one row for each version.
 */
export function commandHandler(
  store: MatchStore,
  matchLength: number,
  onChange: (hosted: HostedMatch) => void,
): CommandHandler {
  /** If this throws, the row may still have been stored. It is not retried, as that could move twice. */
  async function append({
    before,
    match,
    row,
    key,
    awaitsBot,
    answer,
  }: PendingEntry): Promise<string | undefined> {
    if (!(await store.journal.append(row, awaitsBot))) return undefined;
    const hosted = withEntry(before, match, row, key);
    store.remember(hosted);
    onChange(hosted);
    return answer;
  }

  return queuedByMatch(async (id, command) => {
    // An append that succeeds proves that the cache was current, which saves most moves a query.
    const cached = store.lastKnown(id);
    const early = cached && attempt(() => planCommand(cached, command, matchLength));
    let answer = early?.ok && "row" in early.value ? await append(early.value) : undefined;

    for (let conflicts = 0; answer === undefined; conflicts++) {
      if (conflicts === MOST_CONFLICTS)
        throw new HostError(
          "Conflict",
          "Other moves kept getting in first, and this one was not made.",
        );
      const latest = await store.load(id);
      const plan = planCommand(latest, command, matchLength);
      answer =
        "row" in plan
          ? await append(plan)
          : JSON.stringify(snapshotOf(await store.at(latest, plan.settled), plan.seat));
    }
    return answer;
  });
}

function planCommand(before: HostedMatch, command: MatchCommand, matchLength: number): CommandPlan {
  const seat = command.seat(before);
  // The seat is hashed with the key, so that one player's key cannot block or reveal another's move.
  const key = command.key === undefined ? undefined : hashOf(`${seat} ${command.key}`).slice(0, 22);
  const settled = key === undefined ? undefined : before.keys.get(key);
  if (settled !== undefined && settled <= before.match.version) return { seat, settled };

  requireRoom(before.match, command.expectedVersion, matchLength);
  const match = requireAccepted(command.apply(before, seat));
  const after = { game: before.game, match, seats: before.seats };
  // The answer is made before the append, so that a move whose view throws is never stored.
  const answer = JSON.stringify(snapshotOf(after, seat));
  const hasBots = before.seats.some(({ bot }) => bot !== undefined);
  const awaitsBot = hasBots
    ? botToMove(after) !== undefined && match.version < matchLength
    : undefined;
  return { before, match, row: rowOfEntry(before, match, key), key, awaitsBot, answer };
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
