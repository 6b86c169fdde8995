import * as z from "zod";
import { asciiJson } from "../../base/escape.js";
import { quote } from "../../base/phrases.js";
import type { Result } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import { foldEntry, type Match, statusOf } from "../../core/match.js";
import type { Outcome, Seat } from "../../core/vocabulary.js";
import type { Join, NewRow, Row } from "../../journal/journal.js";
import { storedOutcomes } from "../../record/ending.js";
import {
  restoreEntry,
  restoreHeader,
  storedEntry,
  storedHeader,
  whyUnstorable,
} from "../../record/stored.js";
import type { Catalogue } from "../catalogue.js";
import { HostError } from "../errors.js";

const FORMAT = 1;
/** Any version of a match can be found by folding fewer rows than this. */
const CHECKPOINT_GAP = 512;
/** Nobody has to do anything for a match of bots alone to go on, so it is not let run for ever. */
const MOST_MOVES_OF_BOTS_ALONE = 1000;

/** `token` and `invitation` are hashes. */
const occupant = z
  .object({
    token: z.string(),
    invitation: z.string(),
    bot: z.string(),
    name: z.string(),
    salt: z.string(),
  })
  .partial();
export type Occupant = z.output<typeof occupant>;

/** What answers a retry of the request that created a match. `request` is a hash. */
const creation = z.object({ salt: z.string(), request: z.string() });
export type Creation = z.output<typeof creation>;

const headerRow = z.object({
  format: z.literal(FORMAT),
  header: storedHeader,
  seats: z.array(occupant),
  options: z.unknown().optional(),
  creation: creation.optional(),
});
export type HeaderRow = z.output<typeof headerRow> & { readonly game: Game };

/** Each entry records its game's version, and the last its outcomes, because the game may change. */
const entryRow = z.object({
  entry: storedEntry,
  gameVersion: z.int(),
  key: z.string().optional(),
  outcomes: storedOutcomes.optional(),
});

/** A match with its game and the occupants of its seats. */
export interface SeatedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly seats: readonly Occupant[];
  /** Whether a later version exists. */
  readonly isPast?: boolean;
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
  /** The latest earlier version that is kept to fold from. Only version 0 has none. */
  readonly checkpoint?: HostedMatch;
  /** Whether its moves can be undone by later rows, although its game has since dropped `undo`. */
  readonly keepsPast?: boolean;
}

/** A row holds an undo, so the match must be folded again from its start, with `keepsPast`. */
export class PastNeeded extends Error {}

/** The options are stored as the creator gave them, because a rematch needs them. */
export function rowOfHeader(
  { game, match, seats }: SeatedMatch,
  options: unknown,
  made?: Creation,
): Row {
  const { header } = match;
  return storable(game, match, { format: FORMAT, header, seats, options, creation: made });
}

export function rowOfEntry(
  { game, body }: HostedMatch,
  match: Match,
  key: string | undefined,
  outcomes: readonly Outcome[] | undefined,
): NewRow {
  const row = storable(game, match, {
    entry: match.entry,
    gameVersion: game.version,
    key,
    outcomes,
  });
  return { match: row.match, version: row.version, body: row.body, follows: body };
}

/** Reads a match's first row and finds its game, without running any rule. */
export function readHeader(catalogue: Catalogue, row: Row): HeaderRow {
  const stored = headerRow.parse(JSON.parse(row.body));
  const { game: name, gameVersion } = stored.header;
  const game = catalogue.get(name)?.game;
  if (game === undefined)
    throw new HostError("NoSuchGame", `This server does not host ${quote(name)}.`);
  requireReadable(game, gameVersion);
  return { ...stored, game };
}

/** Restores the match at version 0, before anyone has joined. */
export function fromHeader({ game, header, seats }: HeaderRow, row: Row): HostedMatch {
  return withHeader({ game, match: restored(row, restoreHeader(game, header)), seats }, row);
}

/** The row must already be in the journal. */
export function withHeader(seated: SeatedMatch, { body }: Row): HostedMatch {
  return { ...seated, keys: new Map(), bytes: body.length, body };
}

/** The rules accepted the row when it was stored, so they are not asked again. */
export function withStoredEntry(hosted: HostedMatch, row: Row): HostedMatch {
  const { entry, gameVersion, key, outcomes } = entryRow.parse(JSON.parse(row.body));
  const { keepsPast } = hosted;
  const game = keepsPast ? { ...hosted.game, undo: true } : hosted.game;
  requireReadable(game, gameVersion);
  if (entry.type === "undo" && !game.undo)
    throw new PastNeeded("The past of a match was not kept.");

  const ending = outcomes && { version: row.version, outcomes };
  const before = ending
    ? { ...hosted.match, header: { ...hosted.match.header, ending } }
    : hosted.match;
  const match = restored(row, restoreEntry(game, before, entry, gameVersion, foldEntry));
  return withEntry(hosted, match, row, key, keepsPast);
}

/** The row must already be in the journal, because its key is recorded as used. */
export function withEntry(
  hosted: HostedMatch,
  match: Match,
  row: Row,
  key: string | undefined,
  keepsPast?: boolean,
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
    checkpoint: hosted.match.version % CHECKPOINT_GAP === 0 ? hosted : hosted.checkpoint,
    keepsPast,
  };
}

/** The latest version, up to the one given, that is kept whole. Its seats may be out of date. */
export function checkpointAt(latest: HostedMatch, version: number): HostedMatch {
  let found = latest;
  while (found.match.version > version) found = found.checkpoint!;
  return found;
}

export function withJoin<Seating extends Pick<SeatedMatch, "seats">>(
  hosted: Seating,
  { seat, body }: Join,
): Seating {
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

export function isBotsAlone({ seats }: SeatedMatch): boolean {
  return seats.every(({ bot }) => bot !== undefined);
}

export function haveBotsStopped(seated: SeatedMatch): boolean {
  return seated.match.version >= MOST_MOVES_OF_BOTS_ALONE && isBotsAlone(seated);
}

export function botToMove(seated: SeatedMatch): Seat | undefined {
  const { game, match, seats } = seated;
  if (haveBotsStopped(seated)) return undefined;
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
