import { jsonCopy } from "../../base/json.js";
import { count, quote } from "../../base/phrases.js";
import { err, ok, orThrow, type Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { applyMove, applyResign, applyUndo } from "../../core/match/apply.js";
import {
  type AnyEntry,
  type Ending,
  eventsIn,
  latestEntry,
  type Match,
  startMatch,
  statusOf,
} from "../../core/match/match.js";
import type { Rejection } from "../../core/rejection.js";
import { rowOfEntry, rowOfHeader } from "../../host/matches/hosted-match.js";
import type { EntryRow, StoredHeaderRow } from "../../host/matches/rows.js";
import { botToMove, type SeatedMatch } from "../../host/matches/seated-match.js";
import { requireViews } from "../../host/watch/snapshot.js";
import type { NewRow } from "../../journal/journal.js";
import { changesBetween } from "./changes.js";
import { guarded } from "./guarded.js";

/** A match as it was played, under whatever rules there were then. */
export interface Played {
  readonly first: StoredHeaderRow;
  readonly entries: readonly EntryRow[];
}

export interface Replayed {
  /** As much of the match as the rules still allow. */
  readonly rows: readonly NewRow[];
  /** The first thing that went otherwise, and then why the match stops short, if it does. */
  readonly differences: readonly string[];
}

/** Deals a match again from its seed, and has `decide` judge each of its moves anew. */
export function replay(game: Game, id: string, { first, entries }: Played): Replayed {
  const { header, seats, terms, clocks, options, creation } = first;
  const seated = (match: Match): SeatedMatch => ({ game, match, seats, terms, notes: [], clocks });
  const rows: NewRow[] = [];
  function store(match: Match, row: NewRow): Match {
    requireViews(seated(match));
    // A deadline may be early, and the host then works out the right one.
    rows.push({ ...row, awaitsBot: botToMove(seated(match)) !== undefined, due: clocks && 0 });
    return match;
  }

  const dealt = guarded(() => {
    const match = orThrow(startMatch(game, options, { id, seed: header.seed }));
    if (match.header.seats !== seats.length)
      throw new RangeError(
        `It would have ${count(match.header.seats, "seat")}, not ${seats.length}.`,
      );
    return store(match, rowOfHeader(seated(match), options, creation));
  });
  if (!dealt.ok) return { rows, differences: [`This match cannot begin now. ${dealt.error}`] };

  let match = dealt.value;
  let firstChange: string | undefined;
  const ending = (last?: string): Replayed => ({
    rows,
    differences: [firstChange, last].filter((each) => each !== undefined),
  });
  for (const stored of entries) {
    const name = describeEntry(stored.entry);
    const details = { key: stored.key, clocks: stored.clocks, isTimeout: stored.isTimeout };
    const step = guarded((): Result<string | undefined, Rejection> => {
      const next = applyAgain(game, match, stored.entry);
      if (!next.ok) return err(next.error);
      match = store(next.value, rowOfEntry(game, next.value, details));
      return ok(changeIn(game, match, stored));
    });
    const stop = (what: string): Replayed =>
      ending(`${name} ${what.replace(/(?<![.!?])$/, ".")} Play goes on from just before it.`);
    if (!step.ok) return stop(`now fails: ${step.error}`);
    if (!step.value.ok) return stop(`is now refused: ${step.value.error.message}`);
    firstChange ??= step.value.value && `${name} ${step.value.value}`;
  }
  return ending();
}

/** Such as `Move 3 by seat 0, {"take":2},`. */
function describeEntry(entry: AnyEntry): string {
  const what = entry.type === "move" ? quote(entry.move) : entry.type;
  return `Move ${entry.version} by seat ${entry.seat}, ${what},`;
}

export function applyAgain(game: Game, match: Match, entry: AnyEntry): Result<Match, Rejection> {
  if (entry.type === "move") return applyMove(game, match, entry.seat, entry.move);
  if (entry.type === "undo") return applyUndo(game, match, entry.seat);
  return applyResign(game, match, entry.seat, entry.cause);
}

/** How an entry that is still accepted turns out otherwise, as the end of a sentence. */
function changeIn(game: Game, match: Match, stored: EntryRow): string | undefined {
  const endOf = ({
    outcomes,
    scores,
  }: Partial<Pick<Ending, "outcomes" | "scores">>): string | undefined =>
    outcomes && `${outcomes.join(", ")}${scores ? ` with scores ${scores.join(", ")}` : ""}`;
  const [was, is] = [endOf(stored), endOf(statusOf(game, match))];
  if (is === undefined && was !== undefined) return "no longer ends the match.";
  if (is !== was) return `now ends the match: ${is}${was ? `, where it was ${was}` : ""}.`;

  const changes = changesBetween(
    eventsIn(stored.entry),
    jsonCopy(eventsIn(latestEntry(match)!)),
    "events",
  );
  return changes[0] && `now turns out otherwise. ${changes[0]}`;
}
