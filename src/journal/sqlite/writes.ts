import type { NewJoin, NewListing, NewRow, Note } from "../journal.js";
import { isRetired } from "../sweeper.js";
import { awaitBots, insertBeside, putDeadlines, putListings } from "../writes.js";
import type { Statements } from "./statements.js";

// Each function must be called in a transaction, and returns whether its write was stored.

const MAY_FOLLOW = `($2 > 0 OR NOT ${isRetired("$1")})
  AND ($4 IS NULL OR $4 = (SELECT body FROM turnwise_rows WHERE match = $1 AND version = $2 - 1))`;
// A row whose body is null is ignored. SELECT … WHERE would copy each row through a temporary table.
const APPEND = `INSERT OR IGNORE INTO turnwise_rows
  VALUES ($1, $2, CASE WHEN ${MAY_FOLLOW} THEN $3 END, $5)`;
const JOIN = insertBeside("joins");
const NOTE = insertBeside("notes");

const AWAIT_BOT = awaitBots("VALUES ($1)");
const RELEASE_BOT = "DELETE FROM turnwise_awaiting_bots WHERE match = $1";
const SCHEDULE = putDeadlines("VALUES ($1, $2)");
const UNSCHEDULE = "DELETE FROM turnwise_deadlines WHERE match = $1";
const LIST = putListings("VALUES ($1, $2, $3, $4, $5, $6)");
const UNLIST = "DELETE FROM turnwise_listings WHERE match = $1";
const NARROW = "UPDATE turnwise_listings SET open = open - 1 WHERE match = $1 AND open > 1";

export function appendRow(statement: Statements, row: NewRow): boolean {
  const { match, version, body, follows = null, awaitsBot, due, listing } = row;
  if (statement(APPEND).run(match, version, body, follows, Date.now()).changes === 0) return false;
  if (awaitsBot !== undefined) statement(awaitsBot ? AWAIT_BOT : RELEASE_BOT).run(match);
  if (due === null) statement(UNSCHEDULE).run(match);
  else if (due !== undefined) statement(SCHEDULE).run(match, due);
  if (listing === null) statement(UNLIST).run(match);
  else if (listing !== undefined) statement(LIST).run(match, ...columnsOf(listing));
  return true;
}

export function addJoin(statement: Statements, join: NewJoin): boolean {
  const { match, seat, body, due, isListed } = join;
  if (statement(JOIN).all(match, seat, body, Date.now()).length === 0) return false;
  if (due !== undefined) statement(SCHEDULE).run(match, due);
  if (isListed && statement(NARROW).run(match).changes === 0) statement(UNLIST).run(match);
  return true;
}

export function addNote(statement: Statements, { match, number, body }: Note): boolean {
  return statement(NOTE).all(match, number, body, Date.now()).length === 1;
}

function columnsOf({ game, body, open, listedAt, staleAt }: NewListing): (string | number)[] {
  return [game, body, open, listedAt, staleAt];
}
