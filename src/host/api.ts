import type { Styled } from "../base/styled.js";
import type { GameTypes, Outcome, Seat, Viewer } from "../core/vocabulary.js";

/** A match as one viewer may see it, at one version. */
export interface Snapshot<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly game: string;
  /** How many moves and undos there have been. */
  readonly version: number;
  readonly seat: Viewer;
  /** The outcome for this seat. A spectator of a finished match gets "over". */
  readonly outcome: "playing" | Outcome | "over";
  /** The outcome for each seat, once the match is over. */
  readonly outcomes?: readonly Outcome[];
  readonly toMove: readonly Seat[];
  /** Whether this seat has a move to take back. */
  readonly canUndo: boolean;
  readonly seats: readonly SeatInfo[];
  /** It is present once a match of bots alone has gone on for so long that they play no further. */
  readonly botsStopped?: true;
  readonly view: T["view"];
}

/** Who sits in a seat. */
export interface SeatInfo {
  readonly joined: boolean;
  readonly name?: string;
  readonly bot?: string;
}

/** Who is to have a seat: the creator, whoever is invited, or a bot. */
export type SeatRequest = "me" | "invite" | { readonly bot: string };

/** A new match. Its token and invitations are shown again only to a retry with the same key. */
export interface Created<T extends GameTypes = GameTypes> extends Snapshot<T> {
  /** It is absent if the creator took no seat. */
  readonly token?: string;
  readonly invitations: readonly { readonly seat: Seat; readonly invitation: string }[];
}

/** A game that a server hosts. */
export interface GameInfo {
  readonly name: string;
  readonly title: string;
  readonly summary?: string;
  /** JSON Schemas. */
  readonly options: object;
  readonly move: object;
  /** The number of seats with the default options, if a match can start with those. */
  readonly seats?: number;
  readonly undo: boolean;
  /** Whether it has hints and reviews. */
  readonly advice: boolean;
  readonly bots: readonly string[];
}

/** A position in words, for a front end that has none of the game's code. */
export interface Board {
  readonly version: number;
  readonly text: Styled;
  /** What the move to this version did. */
  readonly news?: Styled;
  /** It is present if moves can be sent as `text`. */
  readonly howToMove?: string;
  /** The first of the viewer's listed moves, and whether there are others. */
  readonly moves: readonly { readonly move: unknown; readonly label: string }[];
  readonly hasMore: boolean;
}
