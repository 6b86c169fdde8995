import { hasHeader } from "./sweeper.js";

// The SQL in this file suits both databases.

/** Takes a match, a seat or a note's number, a body and the time. Only a new one returns a row. */
export const insertBeside = (table: "joins" | "notes"): string =>
  `INSERT INTO turnwise_${table} SELECT $1, $2, $3, $4 WHERE ${hasHeader("$1")}
   ON CONFLICT DO NOTHING RETURNING match`;

/** `rows` is a query or a list of values, here and below. */
export const awaitBots = (rows: string): string =>
  `INSERT INTO turnwise_awaiting_bots ${rows} ON CONFLICT DO NOTHING`;

export const putDeadlines = (rows: string): string =>
  `INSERT INTO turnwise_deadlines (match, due) ${rows}
   ON CONFLICT (match) DO UPDATE SET due = excluded.due`;

export const putListings = (rows: string): string =>
  `INSERT INTO turnwise_listings (match, game, body, open, listed_at, stale_at) ${rows}
   ON CONFLICT (match) DO UPDATE
   SET game = excluded.game, body = excluded.body, open = excluded.open, stale_at = excluded.stale_at`;

export const MOVE_DEADLINE = "UPDATE turnwise_deadlines SET due = $3 WHERE match = $1 AND due = $2";
export const DROP_DEADLINE = "DELETE FROM turnwise_deadlines WHERE match = $1 AND due = $2";
export const RELIST = "UPDATE turnwise_listings SET stale_at = $2 WHERE match = $1";

/**
 * Takes `longestGap` and `grace`. `wallClock` is an expression for milliseconds since 1970.
 *
 * The beat is the time up to which play has been counted, so play stands still while it lies ahead.
 * It is never left more than `grace` ahead, in case the wall clock has been set back.
 */
export const tick = (wallClock: string): string =>
  `UPDATE turnwise_play_time SET (played, beat) = (
     SELECT played + CASE WHEN wall - beat BETWEEN 0 AND $1 THEN wall - beat ELSE 0 END,
       CASE
         WHEN wall - beat > $1 AND EXISTS (SELECT 1 FROM turnwise_deadlines) THEN wall + $2
         WHEN beat > wall + $2 THEN wall + $2
         WHEN beat > wall THEN beat
         ELSE wall
       END
     FROM (SELECT ${wallClock} AS wall) AS reading)
   RETURNING played AS now, CASE WHEN beat > ${wallClock} THEN beat - ${wallClock} ELSE 0 END AS "heldFor"`;
