/** A match's header, at version 0, or one of its entries. */
export interface Row {
  readonly match: string;
  readonly version: number;
  /** JSON, kept as text: `jsonb` would reorder its keys, and refuse some of its strings. */
  readonly body: string;
}

/** A row to append. */
export interface NewRow extends Row {
  /** The body that the previous row must have, since a restore or a failover may have lost that row. */
  readonly follows?: string;
}

/** Records that somebody has taken an invited seat. */
export interface Join {
  readonly match: string;
  readonly seat: number;
  readonly body: string;
}

/**
 * An append-only store. Each version and each seat can be written only once, so no other lock is
 * needed. If the database does not answer, `Unavailable` is thrown, and a write may still be stored.
 */
export interface Journal {
  /**
   * Returns true once the row is durable, or false if its version is taken or `follows` differs. If
   * `awaitsBot` is given, the match joins or leaves `awaitingBots` in the same commit.
   */
  append(row: NewRow, awaitsBot?: boolean): Promise<boolean>;
  /** Reads rows in order, from version `from` up to but not including `to`. */
  read(match: string, from: number, to: number): Promise<Row[]>;
  /** Returns true once the join is durable, or false if the seat is taken or there is no such match. */
  join(join: Join): Promise<boolean>;
  joins(match: string): Promise<Join[]>;
  /** Counts each match's rows and joins, which is a cheap way to find the ones that changed. */
  sizes(matches: readonly string[]): Promise<Map<string, number>>;
  awaitingBots(): Promise<string[]>;
  /**
   * Deletes each match whose latest row or join was written before this time, in milliseconds since
   * 1970, and returns their ids. A move that races it either saves the match or is not stored. It
   * works in short steps, and ends early if the journal is closed.
   */
  deleteIdle(before: number): Promise<string[]>;
  /** Listens for other servers' writes. A notice can be lost, so the caller must also poll. */
  watch?(listener: (match: string) => void): void;
  close(): Promise<void>;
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
