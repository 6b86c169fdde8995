import type { Styled } from "../base/styled.js";
import type { TimeControl } from "../core/agents/clock.js";
import type { EndedBy } from "../core/match/resignation.js";
import type { GameTypes, Outcome, Seat, Seen, Viewer } from "../core/vocabulary.js";

export type { TimeControl } from "../core/agents/clock.js";
export type { Disclosure } from "../core/shown/disclosure.js";

/** A match as one viewer may see it, at one version. A setting that is at its default is absent. */
export interface Snapshot<T extends GameTypes = GameTypes> extends Omit<Settings, "clock"> {
  readonly id: string;
  readonly game: string;
  /** How many moves, undos and resignations there have been. */
  readonly version: number;
  /** How many moves stand: those that were made, and not taken back. An older server does not say. */
  readonly moveCount?: number;
  readonly seat: Viewer;
  /** The outcome for this seat. A spectator of a finished match gets "over". */
  readonly outcome: "playing" | Outcome | "over";
  /** The outcome for each seat, once the match is over. */
  readonly outcomes?: readonly Outcome[];
  /** Each seat's score, once a game that has scores has come to its end. */
  readonly scores?: readonly number[];
  readonly endedBy?: EndedBy;
  /** It is present if the match ended before it began. Each outcome is then "draw". */
  readonly calledOff?: true;
  readonly toMove: readonly Seat[];
  /** Whether this seat can take a move back, or where that needs consent, ask to. */
  readonly canUndo: boolean;
  /** The takeback that is waiting for consent. */
  readonly takeback?: Takeback;
  readonly clock?: Clock;
  /** The running score of a rematch. It counts this match too, once that is over. */
  readonly tally?: Tally;
  /** It is present if the match is a puzzle of the day. */
  readonly daily?: Daily;
  readonly seats: readonly SeatInfo[];
  /** It is present once a match of bots alone has gone on for so long that they play no further. */
  readonly botsStopped?: true;
  readonly view: T["view"];
}

/** How a match is played, whatever its game. A rematch has the same. */
export interface Settings {
  readonly clock?: TimeControl;
  /** Whether an undo needs the consent of the other people. The default is "free". */
  readonly takebacks?: "free" | "consent" | "off";
  /** The default is true. Between people, each hint is logged. */
  readonly hints?: boolean;
}

/** A match's clocks, at the moment of the snapshot. */
export type Clock = TimeControl & {
  /** Each seat's seconds. */
  readonly left: readonly number[];
  /** The seats whose time is running. A bot's never does. */
  readonly running: readonly Seat[];
};

/** A seat has asked to take back its last move. Any move ends the request. */
export interface Takeback {
  readonly seat: Seat;
  /** How many moves would go: that one, and any that others have made since. */
  readonly moves: number;
  /** Who has yet to agree. */
  readonly awaiting: readonly Seat[];
}

/** How a match and its rematches have gone. */
export interface Tally {
  /** How many have been played to their end. */
  readonly matches: number;
  /** The wins of whoever now has each seat. */
  readonly wins: readonly number[];
}

/** Which puzzle of the day a match is, and how much help its player has had. */
export interface Daily {
  /** Such as "2027-01-31". */
  readonly date: string;
  /** In how many positions a hint was taken. */
  readonly hints: number;
}

/** Who sits in a seat. */
export interface SeatInfo {
  readonly joined: boolean;
  readonly name?: string;
  readonly bot?: string;
  /** It is present while anyone may take the seat. */
  readonly open?: true;
  /** Why the seat has left the match. */
  readonly left?: "resignation" | "time";
  /** It is present while a bot plays a seat that has left, which the game did not take out of play. */
  readonly standIn?: true;
}

/** Who is to have a seat: the creator, whoever is invited, or a bot. */
export type SeatRequest = "me" | "invite" | { readonly bot: string };

/** As `SeatRequest`, or "open" for whoever comes from the lobby. */
export type AnySeatRequest = SeatRequest | "open";

/** A new match. Its token and invitations are shown again only to a retry with the same key. */
export interface Created<T extends GameTypes = GameTypes> extends Snapshot<T> {
  /** It is absent if the creator took no seat. */
  readonly token?: string;
  readonly invitations: readonly Invitation[];
}

/** What lets one person take a seat, once. */
export interface Invitation {
  readonly seat: Seat;
  readonly invitation: string;
}

/** An invitation that can still be used. */
export interface InvitationInfo {
  readonly seat: Seat;
  /** The name of the match's creator, if they gave one. */
  readonly from?: string;
}

/** A page of the matches that have an open seat, the newest first. */
export interface Lobby {
  readonly matches: readonly LobbyMatch[];
  /** It is present if there are more, and is given as `after` to get them. */
  readonly next?: string;
  /** It is present if this server has no lobby. */
  readonly off?: true;
}

/** A match in the lobby. Its options are not shown, since they may hold a secret. */
export interface LobbyMatch extends Settings {
  readonly id: string;
  readonly game: string;
  /** The name of its creator, if they gave one. */
  readonly from?: string;
  /** How many seats it has, and how many of them are open. */
  readonly seats: number;
  readonly open: number;
}

/** A part of what has happened in a match, as one viewer may know it. */
export interface Log<T extends GameTypes = GameTypes> {
  /** The items begin just after this version was reached. */
  readonly after: number;
  /** They go up to this version, which is the latest unless there were too many for one answer. */
  readonly version: number;
  readonly items: readonly LogItem<T>[];
}

/** One thing that happened. */
export interface LogItem<T extends GameTypes = GameTypes> {
  /** It differs among the items of one match. */
  readonly id: string;
  /** The version that it led to, or at which it happened. */
  readonly version: number;
  readonly type:
    | "join"
    | "move"
    | "undo"
    | "resign"
    | "hint"
    | "takeback-asked"
    | "takeback-agreed"
    | "takeback-refused";
  readonly seat: Seat;
  /** A sentence. A piece of it that has a `seat` stands for the name of whoever sits there. */
  readonly text: Styled;
  /** The move and its events, as far as the viewer may see them. */
  readonly move?: T["move"];
  readonly events?: readonly Seen<T["event"]>[];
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
  /** It is present if the last view of a match that was given up shows the game's secrets. */
  readonly reveals?: true;
  /** It is present if every seat sees the whole state. */
  readonly hidesNothing?: true;
  /** The options of its puzzle of the day, if it has one. */
  readonly daily?: object;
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
