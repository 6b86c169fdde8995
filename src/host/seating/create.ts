import { canonicalJson } from "../../base/json.js";
import { count, listOf, quote } from "../../base/phrases.js";
import { range } from "../../base/sequences.js";
import { startMatch } from "../../core/match.js";
import type { Row } from "../../journal/journal.js";
import type { Created, SeatRequest } from "../api.js";
import type { Caller, Keyed } from "../caller.js";
import { type Catalogue, listingOf } from "../catalogue.js";
import { HostError, keyReused, requireAccepted } from "../errors.js";
import {
  botToMove,
  type Creation,
  fromHeader,
  type HostedMatch,
  type Occupant,
  readHeader,
  rowOfHeader,
  type SeatedMatch,
  withHeader,
} from "../matches/hosted-match.js";
import type { MatchStore } from "../matches/store.js";
import { hashOf, matchIdForKey, newSecret, secretForKey } from "../secrets.js";
import type { RunRules } from "../sharing/time-slices.js";
import { requireViews, snapshotOf } from "../watch/snapshot.js";

/** What starting and joining matches need. */
export interface Lobby {
  readonly store: MatchStore;
  readonly run: RunRules;
  readonly catalogue: Catalogue;
  readonly onChange: (hosted: HostedMatch, client: string) => void;
}

export interface CreateRequest {
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: readonly SeatRequest[];
  readonly name?: string;
}

/** A match that is ready to be stored. */
export interface Dealt extends SeatedMatch {
  readonly row: Row;
  readonly awaitsBot?: true;
}

/** The lane of the work that is for no match yet. */
const LOBBY = "lobby";

/**
 * Deals a match from the system's random source, and returns its token and invitations. Those and
 * its id come from the key, so a retry finds the match, and can be told the same secrets.
 */
export async function createMatch(
  lobby: Lobby,
  request: CreateRequest,
  { client, key = newSecret() }: Caller,
): Promise<Keyed<Created>> {
  const { game, info } = listingOf(lobby.catalogue, request.game);
  const flow = { client, lane: LOBBY };
  const id = matchIdForKey(key, client);
  const secretOf = (salt: string, seat: number): string =>
    secretForKey(`${salt} ${seat}`, key, client);

  const { dealt, creation, answer } = await lobby.run(flow, game, () => {
    const options = request.options ?? {};
    const match = requireAccepted(startMatch(game, options, { id }));
    const wanted =
      request.seats ?? range(match.header.seats).map((seat) => (seat === 0 ? "me" : "invite"));
    requireSeats(wanted, match.header.seats, info.bots);

    const made = { salt: newSecret(), request: hashOf(canonicalJson(request)) };
    const seats = wanted.map((who, seat): Occupant => {
      if (typeof who === "object") return { bot: who.bot };
      const hash = hashOf(secretOf(made.salt, seat));
      return who === "me" ? { token: hash, name: request.name } : { invitation: hash };
    });
    const ready = readyToStore({ game, match, seats }, options, made);
    const first = created(ready, (seat) => secretOf(made.salt, seat));
    return { dealt: ready, creation: made, answer: first };
  });
  if (await storeNewMatch(lobby, dealt, client)) return { answer, isReplay: false };

  const [row] = await lobby.store.journal.read(id, 0, 1);
  const stored = row && readHeader(lobby.catalogue, row);
  if (stored?.creation?.request !== creation.request) throw keyReused();
  const { salt } = stored.creation;
  const again = await lobby.run(flow, game, () =>
    created(fromHeader(stored, row!), (seat) => secretOf(salt, seat)),
  );
  return { answer: again, isReplay: true };
}

/** Fails unless the match can be loaded again, and shown to everyone. */
export function readyToStore(seated: SeatedMatch, options: unknown, creation?: Creation): Dealt {
  requireViews(seated);
  const awaitsBot = botToMove(seated) === undefined ? undefined : true;
  return { ...seated, row: rowOfHeader(seated, options, creation), awaitsBot };
}

/** Returns false if a match with this id already exists. */
export async function storeNewMatch(
  { store, onChange }: Lobby,
  { row, awaitsBot, ...seated }: Dealt,
  client: string,
): Promise<boolean> {
  if (!(await store.journal.append(row, awaitsBot))) return false;
  const hosted = withHeader(seated, row);
  store.remember(hosted);
  onChange(hosted, client);
  return true;
}

export async function seatsFor(
  { catalogue, run }: Lobby,
  name: string,
  options: unknown,
  { client }: Caller,
): Promise<number> {
  const { game } = listingOf(catalogue, name);
  const dealt = await run({ client, lane: LOBBY }, game, () => startMatch(game, options ?? {}));
  return requireAccepted(dealt).header.seats;
}

/** What the creator is told of a match at version 0, before anyone has joined. */
function created(seated: SeatedMatch, secretOf: (seat: number) => string): Created {
  const own = seated.seats.findIndex(({ token }) => token !== undefined);
  return {
    ...snapshotOf(seated, own === -1 ? "spectator" : own),
    token: own === -1 ? undefined : secretOf(own),
    invitations: seated.seats.flatMap(({ invitation }, seat) =>
      invitation === undefined ? [] : [{ seat, invitation: secretOf(seat) }],
    ),
  };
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
