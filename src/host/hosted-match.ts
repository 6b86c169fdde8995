import * as z from "zod";
import { asciiJson } from "../base/escape.js";
import { quote } from "../base/phrases.js";
import type { Result } from "../base/result.js";
import type { Game } from "../core/game.js";
import { type Match, statusOf } from "../core/match.js";
import type { Seat } from "../core/vocabulary.js";
import type { Join, NewRow, Row } from "../journal/journal.js";
import {
  restoreEntry,
  restoreHeader,
  storedEntry,
  storedHeader,
  upgraded,
  whyUnstorable,
} from "../record/stored.js";
import type { Catalogue } from "./catalogue.js";
import { HostError } from "./errors.js";

const FORMAT = 1;

/** `token` and `invitation` are hashes. */
const occupant = z
  .object({ token: z.string(), invitation: z.string(), bot: z.string(), name: z.string() })
  .partial();
export type Occupant = z.output<typeof occupant>;

const headerRow = z.object({
  format: z.literal(FORMAT),
  header: storedHeader,
  seats: z.array(occupant),
  options: z.unknown().optional(),
});
/** Each entry records its game's version, because a match may continue after the game changes. */
const entryRow = z.object({ entry: storedEntry, gameVersion: z.int(), key: z.string().optional() });

/** A match with its game and the occupants of its seats. */
export interface SeatedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly seats: readonly Occupant[];
}

/** A match that is in the journal. It is immutable except for `keys`, which only grows. */
export interface HostedMatch extends SeatedMatch {
  /** The version that each idempotency key led to. It is shared with later versions of the match. */
  readonly keys: Map<string, number>;
  /** The total size of its rows. */
  readonly bytes: number;
  /** The body of this version's row. */
  readonly body: string;
  /** The previous version, which is kept because it is requested too often to fold each time. */
  readonly previous?: Match;
}

/** The options are stored as the creator gave them, because a rematch needs them. */
export function rowOfHeader({ game, match, seats }: SeatedMatch, options: unknown): Row {
  return storable(game, match, { format: FORMAT, header: match.header, seats, options });
}

export function rowOfEntry(
  { game, body }: HostedMatch,
  match: Match,
  key: string | undefined,
): NewRow {
  const row = storable(game, match, { entry: match.entry, gameVersion: game.version, key });
  return { match: row.match, version: row.version, body: row.body, follows: body };
}

/** Restores the match at version 0, before anyone has joined. */
export function fromHeader(catalogue: Catalogue, row: Row): HostedMatch {
  const { header, seats } = headerRow.parse(JSON.parse(row.body));
  const game = catalogue.get(header.game)?.game;
  if (game === undefined)
    throw new HostError("NoSuchGame", `This server does not host ${quote(header.game)}.`);
  requireReadable(game, header.gameVersion);
  return withHeader({ game, match: restored(row, restoreHeader(game, header)), seats }, row);
}

/** Reads the options in a match's first row, upgraded to the game's current version. */
export function optionsIn(game: Game, row: Row): unknown {
  const { header, options = {} } = headerRow.parse(JSON.parse(row.body));
  return upgraded(game, "options", options, header.gameVersion);
}

/** The row must already be in the journal. */
export function withHeader(seated: SeatedMatch, { body }: Row): HostedMatch {
  return { ...seated, keys: new Map(), bytes: body.length, body };
}

export function withStoredEntry(hosted: HostedMatch, row: Row): HostedMatch {
  const { entry, gameVersion, key } = entryRow.parse(JSON.parse(row.body));
  requireReadable(hosted.game, gameVersion);
  return withEntry(
    hosted,
    restored(row, restoreEntry(hosted.game, hosted.match, entry, gameVersion)),
    row,
    key,
  );
}

/** The row must already be in the journal, because its key is recorded as used. */
export function withEntry(
  hosted: HostedMatch,
  match: Match,
  row: Row,
  key: string | undefined,
): HostedMatch {
  if (key !== undefined) hosted.keys.set(key, match.version);
  return {
    game: hosted.game,
    match,
    seats: hosted.seats,
    keys: hosted.keys,
    bytes: hosted.bytes + row.body.length,
    body: row.body,
    previous: hosted.match,
  };
}

export function withJoin(hosted: HostedMatch, { seat, body }: Join): HostedMatch {
  return {
    ...hosted,
    seats: hosted.seats.with(seat, { ...hosted.seats[seat], ...occupant.parse(JSON.parse(body)) }),
  };
}

export function isOpenSeat({ token, bot }: Occupant): boolean {
  return token === undefined && bot === undefined;
}

/** Counts rows and joins as `Journal.sizes` does, so that a difference reveals a change. */
export function sizeOf({ match, seats }: HostedMatch): number {
  return match.version + 1 + seats.filter(({ token, invitation }) => token && invitation).length;
}

export function botToMove({ game, match, seats }: SeatedMatch): Seat | undefined {
  return statusOf(game, match).toMove?.find((seat) => seats[seat]?.bot !== undefined);
}

export function requireOver({ game, match }: SeatedMatch): void {
  if (statusOf(game, match).outcomes === undefined)
    throw new HostError("MatchNotOver", "This must wait until the match is over.");
}

function requireReadable(game: Game, stored: number): void {
  if (stored === game.version || (stored < game.version && game.upgrade !== undefined)) return;
  throw new HostError(
    "OtherGameVersion",
    `This match is of ${game.name} version ${stored}, and the server has ${game.version}.`,
  );
}

function storable(game: Game, match: Match, body: object): Row {
  const fault = whyUnstorable(game, match);
  if (fault !== undefined) throw new TypeError(fault);
  return { match: match.header.id, version: match.version, body: asciiJson(body) };
}

function restored({ match: id, version }: Row, match: Result<Match, string>): Match {
  if (match.ok) return match.value;
  throw new Error(`Match ${id} cannot be loaded at version ${version}: ${match.error}`);
}
