// What the inspector is told. Unlike the HTTP API it is no promise, since both ends ship together.
import type { Styled } from "../base/styled.js";

/** How the author's code stands. */
export interface DevStatus {
  /** It changes whenever new code is served. */
  readonly edition: string;
  /** It changes whenever any match does. */
  readonly writes: number;
  /** Why the latest save is not being served. */
  readonly error?: string;
  /** The latest exception of the code that is being served. */
  readonly fault?: string;
  /** By the game's name. It is null while the laws are being checked. */
  readonly laws: Readonly<Record<string, LawsVerdict | null>>;
}

export interface LawsVerdict {
  readonly laws: "hold" | "do not hold" | "were not checked";
  readonly report: Styled;
}

/** A match, with all its secrets. Values are JSON, laid out to be read. */
export interface Inspection {
  /** Where the match went otherwise when it was played again under the present rules. */
  readonly differences: readonly string[];
  /** It is absent if the present rules cannot begin the match, or fail in showing it. */
  readonly match?: InspectedMatch;
  readonly error?: string;
}

export interface InspectedMatch {
  readonly bots: readonly string[];
  /** A line for each version, from 0. */
  readonly history: readonly string[];
  readonly position: Position;
}

/** One version of a match, and the entry that led to it. */
export interface Position {
  readonly version: number;
  readonly state: string;
  readonly status: string;
  readonly seats: readonly InspectedSeat[];
  readonly spectatorView: string;
  readonly events: readonly string[];
  readonly changes: readonly string[];
}

export interface InspectedSeat {
  readonly view: string;
  readonly isToMove: boolean;
  readonly bot?: string;
}

export interface TestFile {
  readonly text: string;
}

/** A new match, with a token for each of its seats. */
export interface Branch {
  readonly id: string;
  readonly tokens: readonly string[];
}

/** What a bot would play at a version. */
export interface BotMove {
  readonly move: unknown;
  readonly version: number;
}
