import { setImmediate } from "node:timers/promises";
import { DAILY_SECRET_ID } from "./journal.js";

/*
 * A long match cannot be deleted in one short transaction, so it goes in two steps. It is retired by
 * deleting its header and appending an empty row. No reader is given a match without a header, and no
 * move can follow the empty row. The rest is then purged a page at a time, from the first row on, so
 * that every row but the empty one always has its successor. Any later sweep finishes the job.
 *
 * The SQL in this file suits both databases. `match` and `before` are expressions.
 */

/** The rows of an index that one step of the search reads. */
const SEARCH_ROWS = 100;

export const hasHeader = (match: string): string =>
  `EXISTS (SELECT 1 FROM turnwise_rows WHERE match = ${match} AND version = 0)`;

/** Whether a match is still being purged. A rematch may reuse its id, but not until that is done. */
export const isRetired = (match: string): string =>
  `coalesce((SELECT version FROM turnwise_rows WHERE match = ${match} ORDER BY version LIMIT 1), 0) > 0`;

const ofLatest = (column: string, match: string): string =>
  `(SELECT ${column} FROM turnwise_rows WHERE match = ${match} ORDER BY version DESC LIMIT 1)`;

const isIdle = (match: string, before: string): string =>
  `${match} <> '${DAILY_SECRET_ID}' AND ${ofLatest("written_at", match)} < ${before}
   AND NOT EXISTS (SELECT 1 FROM turnwise_joins WHERE match = ${match} AND written_at >= ${before})
   AND coalesce((SELECT written_at FROM turnwise_notes WHERE match = ${match} ORDER BY number DESC LIMIT 1), 0) < ${before}
   AND (SELECT due FROM turnwise_deadlines WHERE match = ${match}) IS NULL`;

/** The empty row competes with a move for the next version, so only one of them is stored. */
export const insertEmptyRow = (match: string, before: string): string =>
  `INSERT INTO turnwise_rows (match, version, body) SELECT ${match}, ${ofLatest("version", match)} + 1, ''
   WHERE ${hasHeader(match)} AND ${isIdle(match, before)} ON CONFLICT DO NOTHING`;

/** The tables that have only a few rows for each match. */
export const BESIDE = ["joins", "awaiting_bots", "deadlines", "listings"] as const;

export const deleteBeside = (table: (typeof BESIDE)[number], match: string): string =>
  `DELETE FROM turnwise_${table} WHERE match = ${match} AND NOT ${hasHeader(match)}`;

export const deleteFirstNotes = (match: string, count: number): string =>
  `DELETE FROM turnwise_notes WHERE match = ${match} AND NOT ${hasHeader(match)}
   AND number < ${count} + (SELECT min(number) FROM turnwise_notes WHERE match = ${match})`;

/** The rows go after the notes, since it is by its rows that a later sweep finds a match. */
export const deleteFirstRows = (match: string, count: number): string =>
  `DELETE FROM turnwise_rows WHERE match = ${match} AND NOT ${hasHeader(match)}
   AND NOT EXISTS (SELECT 1 FROM turnwise_notes WHERE match = ${match})
   AND version < ${count} + (SELECT min(version) FROM turnwise_rows WHERE match = ${match})`;

export const search = (table: Searched, after: string, before: string): string =>
  `SELECT id, CASE WHEN ${hasHeader("id")} AND NOT (${isIdle("id", before)}) THEN 0 ELSE 1 END AS due
   FROM (SELECT DISTINCT id FROM (
     SELECT match AS id FROM turnwise_${table} WHERE match > ${after} ORDER BY match LIMIT ${SEARCH_ROWS}
   ) AS page) AS ids ORDER BY id`;

type Searched = "rows" | "joins";

/** What each database does in its own way. */
export interface SweepSteps {
  /** How many matches are worked on at a time. */
  readonly width: number;
  /** Runs `search`. A match is due if it is idle or retired. */
  search(table: Searched, after: string, before: number): Promise<{ id: string; due: number }[]>;
  /** Returns false if the match is not idle after all, or has been retired already. */
  retire(match: string, before: number): Promise<boolean>;
  /** Waits for the writes that began before a match was retired, and so may not have seen that. */
  outwaitWrites?(isStopped: () => boolean): Promise<void>;
  /** Deletes a page of a retired match. Returns whether there may be more. */
  purge(match: string): Promise<boolean>;
}

export interface Sweeper {
  readonly deleteIdle: (before: number) => Promise<string[]>;
  /** Ends every sweep after the step that it is in. */
  stop(): Promise<void>;
}

export function sweeper(steps: SweepSteps): Sweeper {
  let isStopped = false;
  let latest: Promise<unknown> = Promise.resolve();

  /** Yields the due matches in groups. The joins are searched for any that outlived their rows. */
  async function* dueMatches(before: number): AsyncIterable<string[]> {
    for (const table of ["rows", "joins"] as const) {
      for (let after: string | undefined = ""; after !== undefined;) {
        if (isStopped) return;
        const page = await steps.search(table, after, before);
        const due = page.filter((match) => match.due).map(({ id }) => id);
        while (due.length > 0) yield due.splice(0, steps.width);
        after = page.at(-1)?.id;
        await setImmediate();
      }
    }
  }

  async function purge(match: string): Promise<void> {
    // SQLite answers within one turn of the event loop, and players need theirs.
    await setImmediate();
    if (!isStopped && (await steps.purge(match))) await purge(match);
  }

  async function sweep(before: number): Promise<string[]> {
    const deleted: string[] = [];
    for await (const group of dueMatches(before)) {
      if (isStopped) break;
      const retired = await Promise.all(group.map((match) => steps.retire(match, before)));
      deleted.push(...group.filter((_, index) => retired[index]));
      await steps.outwaitWrites?.(() => isStopped);
      await Promise.all(group.map(purge));
    }
    return deleted;
  }

  return {
    deleteIdle(before) {
      // The columns hold whole numbers, and no match is older than 1970.
      const swept = latest.then(() => sweep(Math.max(0, Math.ceil(before))));
      latest = swept.catch(() => {});
      return swept;
    },
    async stop() {
      isStopped = true;
      await latest;
    },
  };
}
