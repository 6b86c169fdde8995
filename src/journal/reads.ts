import type { Journal, Listing } from "./journal.js";
import { hasHeader } from "./sweeper.js";

// The SQL in this file suits both databases.

/** Runs a statement whose parameters are $1, $2 and so on. */
export type Query = <Found extends object>(
  sql: string,
  ...values: (string | number | null)[]
) => Promise<Found[]>;

const READ = `SELECT match, version, body FROM turnwise_rows
  WHERE match = $1 AND version >= $2 AND version < $3 AND ${hasHeader("$1")} ORDER BY version`;
const JOINS = "SELECT match, seat, body FROM turnwise_joins WHERE match = $1";
const NOTES = `SELECT match, number, body FROM turnwise_notes
  WHERE match = $1 AND number >= $2 AND ${hasHeader("$1")} ORDER BY number`;
const AWAITING_BOTS = "SELECT match FROM turnwise_awaiting_bots";
const DEADLINES = "SELECT match, due FROM turnwise_deadlines ORDER BY due, match LIMIT $1";

/** `strings` is a query for the strings in the JSON array $1, in a column named `value`. */
const sizes = (strings: string): string =>
  `SELECT value AS match,
     coalesce((SELECT max(version) + 1 FROM turnwise_rows WHERE match = value), 0)
       + (SELECT count(*) FROM turnwise_joins WHERE match = value)
       + coalesce((SELECT max(number) + 1 FROM turnwise_notes WHERE match = value), 0) AS size
   FROM (${strings}) AS matches`;

const EARLIER = "(listed_at, match) < ($3, $4)";
const NEWEST_FIRST = "ORDER BY listed_at DESC, match DESC";
const NEWEST_LISTINGS = `(SELECT * FROM turnwise_listings WHERE ${EARLIER} ${NEWEST_FIRST} LIMIT 200) AS newest`;
// LIMIT keeps the planner from walking through the stale ones in order. Without an upper bound, a
// PostgreSQL that has no statistics would expect a third to be fresh, and read the whole table.
const FRESH_LISTINGS = `(SELECT * FROM turnwise_listings
  WHERE stale_at > $2 AND stale_at <= ${Number.MAX_SAFE_INTEGER} LIMIT ${Number.MAX_SAFE_INTEGER}) AS fresh`;

const listings = (source: string, strings: string): string =>
  `SELECT match, game, body, open, listed_at AS "listedAt", stale_at AS "staleAt" FROM ${source}
   WHERE stale_at > $2 AND game IN (${strings}) AND ${EARLIER} ${NEWEST_FIRST} LIMIT $5`;

const TOP = { listedAt: Number.MAX_SAFE_INTEGER, match: "" };

type Reads = Pick<
  Journal,
  "read" | "joins" | "notes" | "sizes" | "awaitingBots" | "deadlines" | "listings"
>;

/** All that a journal reads. `strings` is the database's query for the strings in the JSON array $1. */
export function reads(query: Query, strings: string): Reads {
  return {
    read: (match, from, to) => query(READ, match, from, to),
    joins: (match) => query(JOINS, match),
    notes: (match, from) => query(NOTES, match, from),
    async sizes(matches) {
      const ids = JSON.stringify(matches);
      const found = await query<{ match: string; size: number }>(sizes(strings), ids);
      return new Map(found.map(({ match, size }) => [match, size]));
    },
    awaitingBots: async () =>
      (await query<{ match: string }>(AWAITING_BOTS)).map(({ match }) => match),
    deadlines: (limit) => query(DEADLINES, limit),
    // A busy lobby fills a page from its newest listings, and a quiet one has few that are fresh.
    async listings({ games, now, after = TOP, limit }) {
      const values = [JSON.stringify(games), now, after.listedAt, after.match, limit];
      const page = await query<Listing>(listings(NEWEST_LISTINGS, strings), ...values);
      return page.length === limit ? page : query(listings(FRESH_LISTINGS, strings), ...values);
    },
  };
}
