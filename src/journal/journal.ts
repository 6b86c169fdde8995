/** The id of a row that is no match's, and is never deleted as idle. The puzzles of the day are drawn from it. */
export const DAILY_SECRET_ID = "daily secret";

/** A match's header, at version 0, or one of its entries. */
export interface Row {
  readonly match: string;
  readonly version: number;
  /** JSON, kept as text: `jsonb` would reorder its keys, and refuse some of its strings. */
  readonly body: string;
}

/** A row to append, with what changes in the same commit. Whatever is left out stays as it is. */
export interface NewRow extends Row {
  /** The body that the previous row must have, since a restore or a failover may have lost that row. */
  readonly follows?: string;
  /** Whether the match is among `awaitingBots`. */
  readonly awaitsBot?: boolean;
  /** Its deadline, in play time, or null for none. */
  readonly due?: number | null;
  /** Puts the match in the lobby, or with null takes it out. */
  readonly listing?: NewListing | null;
}

/** Records that somebody has taken a seat. */
export interface Join {
  readonly match: string;
  readonly seat: number;
  readonly body: string;
}

/** A join, with what changes in the same commit. */
export interface NewJoin extends Join {
  /** The match's deadline, in play time. */
  readonly due?: number;
  /** Whether the seat is one of its listing's open ones. A listing goes with the last of them. */
  readonly isListed?: boolean;
}

/** Something that happened in a match and made no version. A match's notes are numbered from 0. */
export interface Note {
  readonly match: string;
  readonly number: number;
  readonly body: string;
}

/** When a match's clocks must next be looked at, in whole milliseconds of play time. */
export interface Deadline {
  readonly match: string;
  readonly due: number;
}

/** What the lobby has of a match. Times are in whole milliseconds since 1970. */
export interface NewListing {
  readonly game: string;
  readonly body: string;
  /** How many seats are open. */
  readonly open: number;
  /** It orders the lobby, and never changes. */
  readonly listedAt: number;
  readonly staleAt: number;
}

export interface Listing extends NewListing {
  readonly match: string;
}

/** Which listings to read. */
export interface ListingQuery {
  readonly games: readonly string[];
  /** Those that are stale by this time are left out. */
  readonly now: number;
  /** The last of the previous page. */
  readonly after?: Pick<Listing, "listedAt" | "match">;
  readonly limit: number;
}

/**
 * An append-only store. Each version, seat and note can be written only once, so no other lock is
 * needed. If the database does not answer, `Unavailable` is thrown, and a write may still be stored.
 */
export interface Journal {
  /** Returns true once the row is durable, or false if its version is taken or `follows` differs. */
  append(row: NewRow): Promise<boolean>;
  /** Reads rows in order, from version `from` up to but not including `to`. */
  read(match: string, from: number, to: number): Promise<Row[]>;
  /** Returns true once the join is durable, or false if the seat is taken or there is no such match. */
  join(join: NewJoin): Promise<boolean>;
  joins(match: string): Promise<Join[]>;
  /** Returns true once the note is durable, or false if its number is taken or there is no such match. */
  note(note: Note): Promise<boolean>;
  /** Reads a match's notes in order, from the number `from` on. */
  notes(match: string, from: number): Promise<Note[]>;
  /** Counts each match's rows, joins and notes, which is a cheap way to find the ones that changed. */
  sizes(matches: readonly string[]): Promise<Map<string, number>>;
  awaitingBots(): Promise<string[]>;
  /** Reads the earliest deadlines, in order. */
  deadlines(limit: number): Promise<Deadline[]>;
  /** Moves a deadline, or with null removes it, unless it has changed since it was read. */
  reschedule(deadline: Deadline, due: number | null): Promise<void>;
  /**
   * Tells the database that a server is up, and gives the play time: milliseconds that pass only while
   * some server is. The time since the last tick of any server is added, unless it is over `longestGap`.
   * Such a gap is an outage: none of it counts, and if any match has a deadline, nor does the next `grace`.
   */
  tick(longestGap: number, grace: number): Promise<PlayTime>;
  /** Reads a page of the lobby, the newest first. */
  listings(query: ListingQuery): Promise<Listing[]>;
  /** Changes when a listing goes stale, if the match still has one. */
  relist(match: string, staleAt: number): Promise<void>;
  /**
   * Deletes each match that has no deadline, and whose latest row, join or note was written before this
   * time, in milliseconds since 1970, and returns their ids. A move that races it either saves the match
   * or is not stored. It works in short steps, and ends early if the journal is closed.
   */
  deleteIdle(before: number): Promise<string[]>;
  /** Listens for other servers' writes. A notice can be lost, so the caller must also poll. */
  watch?(listener: (match: string) => void): void;
  close(): Promise<void>;
}

/** A reading of the clock that all servers share. */
export interface PlayTime {
  /** In whole milliseconds. It never goes back. */
  readonly now: number;
  /** For how many more milliseconds it stands still, after an outage. */
  readonly heldFor: number;
}

/** The database is down, locked or full. */
export class Unavailable extends Error {}

/** Refuses a database that a later Turnwise has migrated. */
export function requireKnownSchema(found: number, known: number): void {
  if (found <= known) return;
  throw new RangeError(
    `Its schema is version ${found}, and this Turnwise knows up to ${known}. It needs a newer Turnwise.`,
  );
}
