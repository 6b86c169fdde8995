import type { NewRow } from "../journal.js";
import { isRetired } from "../sweeper.js";
import { awaitBots, insertBeside, putDeadlines, putListings } from "../writes.js";

/*
 * Each write is one statement, and none can deadlock. Batches insert their rows in one order, and by
 * `follows` no two that are under way both land a row of one match. A join touches a single match, and
 * names its tables in the same order as a batch.
 */

// With synchronous_commit off, a commit is acknowledged before it is on disk. It is turned on for each
// transaction, which also works behind a pooler. Every other value is durable, and is left alone.
const DURABLY = `CASE current_setting('synchronous_commit')
  WHEN 'off' THEN set_config('synchronous_commit', 'on', true) = 'on' ELSE true END`;

/** Makes a write wait for the disk. It must return a row if it has changed anything. */
export const durably = (write: string, first?: string): string =>
  `WITH ${first ? `first AS (${first}), ` : ""}written AS (${write}) SELECT * FROM written WHERE ${DURABLY}`;

// IS TRUE makes the planner hash `added`: as a join it is a nested loop, which is quadratic in the
// batch's size.
const LANDED = `
  fitting AS (
    SELECT DISTINCT ON (match, version) *
    FROM json_to_recordset($1) AS sent
      (place integer, match text, version integer, body text, follows text, effects json)
    WHERE ${DURABLY} AND NOT ${isRetired("sent.match")} AND (follows IS NULL OR follows =
      (SELECT body FROM turnwise_rows WHERE match = sent.match AND version = sent.version - 1))
    ORDER BY match, version, place),
  added AS (
    INSERT INTO turnwise_rows SELECT match, version, body, $2 FROM fitting
    ON CONFLICT DO NOTHING RETURNING match, version),
  landed AS (
    SELECT * FROM fitting WHERE ((match, version) IN (SELECT match, version FROM added)) IS TRUE)`;

/** Of a match's rows that landed and have this field, only the last counts. Its `value` is text. */
const latest = (field: string): string =>
  `SELECT DISTINCT ON (match) match, effects ->> '${field}' AS value FROM landed
   WHERE effects -> '${field}' IS NOT NULL ORDER BY match, place DESC`;

const remove = (table: string, matches: string): string =>
  `DELETE FROM turnwise_${table} WHERE match = ANY (ARRAY(${matches}))`;

const EFFECTS = [
  {
    field: "awaitsBot",
    sql: `bots AS (${latest("awaitsBot")}),
      awaited AS (${awaitBots("SELECT match FROM bots WHERE value::boolean")}),
      released AS (${remove("awaiting_bots", "SELECT match FROM bots WHERE NOT value::boolean")})`,
  },
  {
    field: "due",
    sql: `dues AS (${latest("due")}),
      scheduled AS (${putDeadlines("SELECT match, value::bigint FROM dues WHERE value IS NOT NULL")}),
      unscheduled AS (${remove("deadlines", "SELECT match FROM dues WHERE value IS NULL")})`,
  },
  {
    field: "listing",
    sql: `lobby AS (${latest("listing")}),
      listed AS (${putListings(`SELECT match, listing.* FROM lobby, json_to_record(value::json) AS listing
        (game text, body text, open integer, "listedAt" bigint, "staleAt" bigint) WHERE value IS NOT NULL`)}),
      unlisted AS (${remove("listings", "SELECT match FROM lobby WHERE value IS NULL")})`,
  },
] as const;

/**
 * Takes `batchOf(rows)` and the time, and returns the places of the rows that landed. A statement is
 * planned each time, so it leaves out the tables that no row changes.
 */
export function appendStatement(rows: readonly NewRow[]): string {
  const effects = EFFECTS.filter(({ field }) => rows.some((row) => row[field] !== undefined));
  return `WITH ${[LANDED, ...effects.map(({ sql }) => sql)].join()} SELECT place FROM landed`;
}

export const batchOf = (rows: readonly NewRow[]): string =>
  JSON.stringify(
    rows.map(({ match, version, body, follows, ...effects }, place) => ({
      place,
      match,
      version,
      body,
      follows,
      effects,
    })),
  );

// FOR UPDATE reads the count that a simultaneous join has left, which the snapshot does not have.
export const JOIN = `WITH
  joined AS (${insertBeside("joins")}),
  scheduled AS (${putDeadlines("SELECT match, $5 FROM joined WHERE $5::bigint IS NOT NULL")}),
  listing AS (
    SELECT match, open FROM turnwise_listings WHERE match = (SELECT match FROM joined WHERE $6) FOR UPDATE),
  narrowed AS (
    UPDATE turnwise_listings SET open = open - 1 WHERE match = (SELECT match FROM listing WHERE open > 1)),
  unlisted AS (${remove("listings", "SELECT match FROM listing WHERE open <= 1")})
  SELECT FROM joined WHERE ${DURABLY}`;
