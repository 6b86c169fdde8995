/** A match's header, at version 0, or one of its entries. */
export interface Row {
  readonly match: string;
  readonly version: number;
  /** JSON, kept as text: `jsonb` would reorder its keys, and refuse some of its strings. */
  readonly body: string;
}

/** A row to append. */
export interface NewRow extends Row {
  /** The body that the row before it must have. A database that was restored, or failed over, may have lost that. */
  readonly follows?: string;
}

/** That somebody has taken an invited seat. */
export interface Join {
  readonly match: string;
  readonly seat: number;
  readonly body: string;
}

/**
 * An append-only store. A place can be written once, which is the only lock there is. Whatever keeps
 * the database from answering is thrown as `Unavailable`, and such a write may or may not have landed.
 */
export interface Journal {
  /**
   * True once the row is durable, and false if its version is taken or it does not follow. Where
   * `awaitsBot` is given, the match joins or leaves `awaitingBots` in the same commit.
   */
  append(row: NewRow, awaitsBot?: boolean): Promise<boolean>;
  /** In order, from one version up to but not including another. */
  read(match: string, from: number, to: number): Promise<Row[]>;
  /** True once it is durable, and false if the seat is taken. */
  join(join: Join): Promise<boolean>;
  joins(match: string): Promise<Join[]>;
  /** For each match, how many rows and joins it has. It tells cheaply which ones have changed. */
  sizes(matches: readonly string[]): Promise<Map<string, number>>;
  awaitingBots(): Promise<string[]>;
  /** Asks to be told of others' writes. It only saves time: a notice can be lost, or never come. */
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
