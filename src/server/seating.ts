import { asciiJson } from "../base/escape.js";
import { count, listOf, quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import { startMatch } from "../core/match.js";
import type { Created, SeatRequest, Snapshot } from "../host/api.js";
import type { Catalogue, Listing } from "./catalogue.js";
import {
  botToMove,
  type HostedMatch,
  isOpenSeat,
  type Occupant,
  rowOfHeader,
  type Table,
  withHeader,
} from "./hosted-match.js";
import { orRefuse, Refusal } from "./problem.js";
import { hashOf, newMatchId, newSecret, tokenForJoin } from "./secrets.js";
import { snapshotOf } from "./snapshot.js";
import type { Store } from "./store.js";

export interface Lobby {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly onChange: (hosted: HostedMatch) => void;
}

export interface CreateRequest {
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: readonly SeatRequest[];
  readonly name?: string;
}

/** Deals a match from the system's random source, and hands out its secrets. */
export async function createMatch(lobby: Lobby, request: CreateRequest): Promise<Created> {
  const { game, info } = listingOf(lobby, request.game);
  const options = request.options ?? {};
  const match = orRefuse(startMatch(game, options, { id: newMatchId() }));
  const wanted =
    request.seats ?? range(match.header.seats).map((seat) => (seat === 0 ? "me" : "invite"));
  requireSeats(wanted, match.header.seats, info.bots);

  const secrets = wanted.map(newSecret);
  const seats = wanted.map((who, seat): Occupant => {
    if (typeof who === "object") return { bot: who.bot };
    return who === "me"
      ? { token: hashOf(secrets[seat]!), name: request.name }
      : { invitation: hashOf(secrets[seat]!) };
  });
  const table = { game, match, seats };
  const own = wanted.indexOf("me");
  const snapshot = snapshotOf(table, own === -1 ? "spectator" : own);

  if (!(await openTable(lobby, table, options)))
    throw new Error("A new match drew the id of an old one.");
  const invitations = wanted.flatMap((who, seat) =>
    who === "invite" ? [{ seat, invitation: secrets[seat]! }] : [],
  );
  return { ...snapshot, token: secrets[own], invitations };
}

/** Stores a new match, unless there is one of its id. */
export async function openTable(
  { store, onChange }: Lobby,
  table: Table,
  options: unknown,
): Promise<boolean> {
  const row = rowOfHeader(table, options);
  const awaitsBot = botToMove(table) === undefined ? undefined : true;
  if (!(await store.journal.append(row, awaitsBot))) return false;
  const hosted = withHeader(table, row);
  store.remember(hosted);
  onChange(hosted);
  return true;
}

export function seatsFor(lobby: Lobby, name: string, options: unknown): number {
  return orRefuse(startMatch(listingOf(lobby, name).game, options ?? {})).header.seats;
}

/** Spends an invitation for a token. The creator knows the one, and never learns the other. */
export async function joinMatch(
  { store, onChange }: Lobby,
  id: string,
  { invitation, name }: { readonly invitation: string; readonly name?: string },
  key: string | undefined,
): Promise<Snapshot & { readonly token: string }> {
  const { seats } = await store.load(id);
  const hash = hashOf(invitation);
  const seat = seats.findIndex((occupant) => occupant.invitation === hash);
  if (seat === -1)
    throw new Refusal(401, "WrongInvitation", "That invitation is not for this match.");

  const token = tokenForJoin(invitation, key);
  if (isOpenSeat(seats[seat]!))
    await store.journal.join({ match: id, seat, body: asciiJson({ token: hashOf(token), name }) });
  const hosted = await store.load(id);
  if (hosted.seats[seat]?.token !== hashOf(token))
    throw new Refusal(409, "InvitationSpent", "That invitation has been used.");
  onChange(hosted);
  return { ...snapshotOf(hosted, seat), token };
}

function listingOf({ catalogue }: Lobby, name: string): Listing {
  const listing = catalogue.get(name);
  if (listing !== undefined) return listing;
  const hosted = listOf([...catalogue.keys()], "and");
  throw new Refusal(
    404,
    "NoSuchGame",
    `There is no game ${quote(name)}. This server has ${hosted}.`,
  );
}

function requireSeats(
  wanted: readonly SeatRequest[],
  seats: number,
  bots: readonly string[],
): void {
  const refuse = (detail: string): Refusal => new Refusal(422, "InvalidSeats", detail);
  if (wanted.length !== seats)
    throw refuse(`This match has ${count(seats, "seat")}, not ${wanted.length}.`);
  if (wanted.filter((who) => who === "me").length > 1) throw refuse('Only one seat can be "me".');
  for (const who of wanted) {
    if (typeof who === "object" && !bots.includes(who.bot)) {
      throw refuse(
        `There is no bot ${quote(who.bot)}. This game has ${listOf(bots, "and") || "none"}.`,
      );
    }
  }
}
