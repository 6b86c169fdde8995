import { grouped } from "../base/phrases.js";
import { attempt, type Result } from "../base/result.js";
import type { Match } from "../core/match.js";
import type { Rejection } from "../core/rejection.js";
import type { Seat } from "../core/vocabulary.js";
import { type NewRow, Unavailable } from "../journal/journal.js";
import { botToMove, type HostedMatch, rowOfEntry, withEntry } from "./hosted-match.js";
import { orRefuse, Refusal } from "./problem.js";
import { hashOf } from "./secrets.js";
import { snapshotOf } from "./snapshot.js";
import type { Store } from "./store.js";

/** Each conflict means that somebody else's move has landed, so the match is never stuck. */
const MOST_CONFLICTS = 50;

/** A move or an undo. Its functions are asked again after a conflict. */
export interface Command {
  readonly seat: (hosted: HostedMatch) => Seat;
  readonly apply: (hosted: HostedMatch, seat: Seat) => Result<Match, Rejection>;
  readonly expectedVersion?: number;
  readonly key?: string;
}

/** Gives the JSON of the seat's snapshot, once the command's entry is durable. */
export type Handler = (id: string, command: Command) => Promise<string>;

/** What a command comes to at one version: an entry to append, or the version that its key already led to. */
type Decision = Change | { readonly seat: Seat; readonly settled: number };

interface Change {
  readonly before: HostedMatch;
  readonly match: Match;
  readonly row: NewRow;
  readonly key?: string;
  readonly awaitsBot?: boolean;
  readonly answer: string;
}

/** Load, decide, and append at the version that was loaded. The journal's key is what makes it right. */
export function commandHandler(
  store: Store,
  matchLength: number,
  onChange: (hosted: HostedMatch) => void,
): Handler {
  /** Should this throw, the row may yet have landed. Deciding again could then move twice. */
  async function append({
    before,
    match,
    row,
    key,
    awaitsBot,
    answer,
  }: Change): Promise<string | undefined> {
    if (!(await store.journal.append(row, awaitsBot))) return undefined;
    const hosted = withEntry(before, match, row, key);
    store.remember(hosted);
    onChange(hosted);
    return answer;
  }

  return inTurn(async (id, command) => {
    // An append that succeeds proves that the cache was current, which saves most moves a query.
    const cached = store.lastKnown(id);
    const guess = cached && attempt(() => decide(cached, command, matchLength));
    let answer = guess?.ok && "row" in guess.value ? await append(guess.value) : undefined;

    for (let conflicts = 0; answer === undefined; conflicts++) {
      if (conflicts === MOST_CONFLICTS)
        throw new Refusal(
          409,
          "Conflict",
          "Other moves kept getting in first, and this one was not made.",
        );
      const latest = await store.load(id);
      const decision = decide(latest, command, matchLength);
      answer =
        "row" in decision
          ? await append(decision)
          : JSON.stringify(snapshotOf(await store.at(latest, decision.settled), decision.seat));
    }
    return answer;
  });
}

function decide(before: HostedMatch, command: Command, matchLength: number): Decision {
  const seat = command.seat(before);
  // With the seat in it, one player's key can neither block nor reveal another's move.
  const key = command.key === undefined ? undefined : hashOf(`${seat} ${command.key}`).slice(0, 22);
  const settled = key === undefined ? undefined : before.keys.get(key);
  if (settled !== undefined && settled <= before.match.version) return { seat, settled };

  requireRoom(before.match, command.expectedVersion, matchLength);
  const match = orRefuse(command.apply(before, seat));
  const after = { game: before.game, match, seats: before.seats };
  // A game that throws on showing the move must do so while there is still nothing to undo.
  const answer = JSON.stringify(snapshotOf(after, seat));
  const hasBots = before.seats.some(({ bot }) => bot !== undefined);
  const awaitsBot = hasBots
    ? botToMove(after) !== undefined && match.version < matchLength
    : undefined;
  return { before, match, row: rowOfEntry(before, match, key), key, awaitsBot, answer };
}

function requireRoom({ version }: Match, expected: number | undefined, matchLength: number): void {
  if (expected !== undefined && expected !== version) {
    throw new Refusal(409, "StaleVersion", `The match is at version ${version}, not ${expected}.`);
  }
  if (version >= matchLength)
    throw new Refusal(422, "MatchTooLong", `A match can have ${grouped(matchLength)} moves.`);
}

/**
 * One match's commands take turns within this process, which spares them each other's conflicts. A
 * database that has just failed one is not waited for again by each of those queued behind it.
 */
function inTurn(handle: Handler): Handler {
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
