import { asciiJson } from "../../base/escape.js";
import { quote } from "../../base/phrases.js";
import type { Result } from "../../base/result.js";
import { sum } from "../../base/sequences.js";
import type { Game } from "../../core/game.js";
import { latestEntry, type Match, statusOf } from "../../core/match/match.js";
import type { Join, Note, Row } from "../../journal/journal.js";
import { foldStoredEntry, restoreHeader, whyUnstorable } from "../../record/stored.js";
import type { Catalogue } from "../catalogue.js";
import { HostError } from "../errors.js";
import {
  type Creation,
  type EntryRow,
  entryRow,
  headerRow,
  note,
  occupant,
  type StoredHeaderRow,
} from "./rows.js";
import { isBotSeat, type SeatedMatch } from "./seated-match.js";

/** Any version of a match can be found by folding fewer rows than this. */
const CHECKPOINT_GAP = 512;

export type HeaderRow = StoredHeaderRow & { readonly game: Game };

/** What an entry's row holds that the match itself does not. */
export type EntryDetails = Pick<EntryRow, "key" | "clocks" | "isTimeout">;

/** A match that is in the journal. It is immutable except for `keys` and `timeoutVersions`, which only grow. */
export interface HostedMatch extends SeatedMatch, Pick<EntryRow, "isTimeout"> {
  /** The version that each idempotency key led to. It is shared with later versions of the match. */
  readonly keys: Map<string, number>;
  /** How many moves the clock has made since a person last made one. */
  readonly timeouts: number;
  /** The version of each move that the clock has made. It is shared as `keys` is. */
  readonly timeoutVersions: Set<number>;
  /** The total size of its rows and notes. */
  readonly bytes: number;
  /** The body of this version's row. */
  readonly body: string;
  /** The previous version, which is kept because it is requested too often to fold each time. */
  readonly previous?: Pick<HostedMatch, "match" | "clocks">;
  /** The latest earlier version that is kept to fold from. Only version 0 has none. */
  readonly checkpoint?: HostedMatch;
  /** Whether its moves can be undone by later rows, although its game has since dropped `undo`. */
  readonly keepsPast?: boolean;
}

/** A row holds an undo, so the match must be folded again from its start, with `keepsPast`. */
export class PastNeeded extends Error {}

/** The options are stored as the creator gave them, because a rematch needs them. */
export function rowOfHeader(seated: SeatedMatch, options: unknown, creation?: Creation): Row {
  const { game, match, seats, terms, clocks } = seated;
  const format = Object.values(terms.settings).some((value) => value !== undefined) ? 2 : 1;
  const { header } = match;
  return storable(game, match, { format, header, seats, terms, clocks, options, creation });
}

export function rowOfEntry(game: Game, match: Match, details: EntryDetails): Row {
  const { outcomes, scores } = statusOf(game, match);
  const { key, clocks, isTimeout } = details;
  const [entry, gameVersion] = [latestEntry(match), game.version];
  return storable(game, match, { entry, gameVersion, key, clocks, isTimeout, outcomes, scores });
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
export function fromHeader(stored: HeaderRow, row: Row): HostedMatch {
  const { game, header, seats, terms, clocks } = stored;
  const match = restored(row, restoreHeader(game, header));
  return withHeader({ game, match, seats, terms, notes: [], clocks }, row);
}

/** The row must already be in the journal. */
export function withHeader(seated: SeatedMatch, { body }: Row): HostedMatch {
  return {
    ...seated,
    keys: new Map(),
    timeouts: 0,
    timeoutVersions: new Set(),
    bytes: body.length,
    body,
  };
}

/** The rules accepted the row when it was stored, so they are not asked again. */
export function withStoredEntry(hosted: HostedMatch, row: Row): HostedMatch {
  const stored = entryRow.parse(JSON.parse(row.body));
  const { entry, gameVersion, outcomes, scores } = stored;
  const { keepsPast } = hosted;
  const game = keepsPast ? { ...hosted.game, undo: true } : hosted.game;
  requireReadable(game, gameVersion);
  if (entry.type === "undo" && !game.undo)
    throw new PastNeeded("The past of a match was not kept.");

  const ending = outcomes && { version: row.version, outcomes, scores };
  const before = ending
    ? { ...hosted.match, header: { ...hosted.match.header, ending } }
    : hosted.match;
  const match = restored(row, foldStoredEntry(game, before, entry, gameVersion));
  return withEntry(hosted, match, row, stored, keepsPast);
}

/** The row must already be in the journal, because its key is recorded as used. */
export function withEntry(
  hosted: HostedMatch,
  match: Match,
  row: Row,
  { key, clocks, isTimeout }: EntryDetails,
  keepsPast?: boolean,
): HostedMatch {
  if (key !== undefined) hosted.keys.set(key, match.version);
  if (isTimeout) hosted.timeoutVersions.add(match.version);
  return {
    game: hosted.game,
    match,
    seats: hosted.seats,
    terms: hosted.terms,
    notes: hosted.notes,
    clocks,
    isTimeout,
    timeouts: isTimeout ? hosted.timeouts + 1 : timeoutsKept(hosted, match),
    timeoutVersions: hosted.timeoutVersions,
    keys: hosted.keys,
    bytes: hosted.bytes + row.body.length,
    body: row.body,
    previous: { match: hosted.match, clocks: hosted.clocks },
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
  const joined = { ...hosted.seats[seat], joinVersion: 0, ...occupant.parse(JSON.parse(body)) };
  return { ...hosted, seats: hosted.seats.with(seat, joined) };
}

export function withNotes(hosted: HostedMatch, stored: readonly Note[]): HostedMatch {
  if (stored.length === 0) return hosted;
  const added = stored.map(({ body }) => note.parse(JSON.parse(body)));
  const seats = [...hosted.seats];
  for (const { seat, invitation } of added)
    if (invitation !== undefined) seats[seat] = { ...seats[seat], invitation };
  const bytes = hosted.bytes + sum(stored.map(({ body }) => body.length));
  return { ...hosted, seats, notes: hosted.notes.concat(added), bytes };
}

/** Counts rows, joins and notes as `Journal.sizes` does, so that a difference reveals a change. */
export function sizeOf({ match, seats, notes }: HostedMatch): number {
  const joins = seats.filter(({ joinVersion }) => joinVersion !== undefined);
  return match.version + 1 + joins.length + notes.length;
}

/** Neither a bot's move nor a resignation shows that somebody is still playing. */
function timeoutsKept(before: HostedMatch, { entry }: Match): number {
  return entry === undefined || isBotSeat(before, entry.seat) ? before.timeouts : 0;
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
