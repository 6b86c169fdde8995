import { asciiJson } from "../base/escape.js";
import { count, listOf, quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import { startMatch } from "../core/match.js";
import type { Created, SeatRequest, Snapshot } from "./api.js";
import { type Catalogue, listingOf } from "./catalogue.js";
import { HostError, requireAccepted } from "./errors.js";
import {
  botToMove,
  type HostedMatch,
  isOpenSeat,
  type Occupant,
  rowOfHeader,
  type SeatedMatch,
  withHeader,
} from "./hosted-match.js";
import { hashOf, newMatchId, newSecret, tokenForJoin } from "./secrets.js";
import { snapshotOf } from "./snapshot.js";
import type { MatchStore } from "./store.js";

/** What starting and joining matches need. */
export interface Lobby {
  readonly store: MatchStore;
  readonly catalogue: Catalogue;
  readonly onChange: (hosted: HostedMatch) => void;
}

export interface CreateRequest {
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: readonly SeatRequest[];
  readonly name?: string;
}

export interface JoinRequest {
  readonly invitation: string;
  readonly name?: string;
}

/** Deals a match from the system's random source, and returns its token and invitations. */
export async function createMatch(lobby: Lobby, request: CreateRequest): Promise<Created> {
  const { game, info } = listingOf(lobby.catalogue, request.game);
  const options = request.options ?? {};
  const match = requireAccepted(startMatch(game, options, { id: newMatchId() }));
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
  const seated = { game, match, seats };
  const own = wanted.indexOf("me");
  const snapshot = snapshotOf(seated, own === -1 ? "spectator" : own);

  if (!(await storeNewMatch(lobby, seated, options)))
    throw new Error("A new match drew the id of an old one.");
  const invitations = wanted.flatMap((who, seat) =>
    who === "invite" ? [{ seat, invitation: secrets[seat]! }] : [],
  );
  return { ...snapshot, token: secrets[own], invitations };
}

/** Returns false if a match with this id already exists. */
export async function storeNewMatch(
  { store, onChange }: Lobby,
  seated: SeatedMatch,
  options: unknown,
): Promise<boolean> {
  const row = rowOfHeader(seated, options);
  const awaitsBot = botToMove(seated) === undefined ? undefined : true;
  if (!(await store.journal.append(row, awaitsBot))) return false;
  const hosted = withHeader(seated, row);
  store.remember(hosted);
  onChange(hosted);
  return true;
}

export function seatsFor(lobby: Lobby, name: string, options: unknown): number {
  return requireAccepted(startMatch(listingOf(lobby.catalogue, name).game, options ?? {})).header
    .seats;
}

/** Exchanges an invitation for a token. The creator knows the invitation, but never the token. */
export async function joinMatch(
  { store, onChange }: Lobby,
  id: string,
  { invitation, name }: JoinRequest,
  key: string | undefined,
): Promise<Snapshot & { readonly token: string }> {
  const { seats } = await store.load(id);
  const hash = hashOf(invitation);
  const seat = seats.findIndex((occupant) => occupant.invitation === hash);
  if (seat === -1) throw new HostError("WrongInvitation", "That invitation is not for this match.");

  const token = tokenForJoin(invitation, key);
  if (isOpenSeat(seats[seat]!))
    await store.journal.join({ match: id, seat, body: asciiJson({ token: hashOf(token), name }) });
  const hosted = await store.load(id);
  if (hosted.seats[seat]?.token !== hashOf(token))
    throw new HostError("InvitationSpent", "That invitation has been used.");
  onChange(hosted);
  return { ...snapshotOf(hosted, seat), token };
}

function requireSeats(
  wanted: readonly SeatRequest[],
  seats: number,
  bots: readonly string[],
): void {
  const refuse = (detail: string): HostError => new HostError("InvalidSeats", detail);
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
