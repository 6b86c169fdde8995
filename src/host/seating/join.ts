import { asciiJson } from "../../base/escape.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import { HostError, keyReused } from "../errors.js";
import { isOpenSeat } from "../matches/hosted-match.js";
import { hashOf, isGuessable, newSecret, secretForKey } from "../secrets.js";
import { snapshotOf } from "../watch/snapshot.js";
import type { Lobby } from "./create.js";

export interface JoinRequest {
  readonly invitation: string;
  readonly name?: string;
}

export type Joined = Snapshot & { readonly token: string };

/** Exchanges an invitation for a token. The creator knows the invitation, but never the token. */
export async function joinMatch(
  { store, run, onChange }: Lobby,
  id: string,
  { invitation, name }: JoinRequest,
  { client, key = newSecret() }: Caller,
): Promise<Keyed<JsonOf<Joined>>> {
  const { seats } = await store.load(id, client);
  const hash = hashOf(invitation);
  const seat = seats.findIndex((occupant) => occupant.invitation === hash);
  if (seat === -1) throw new HostError("WrongInvitation", "That invitation is not for this match.");

  // With a short key, the salt keeps a creator at another address from working the token out.
  const tokenWith = (salt: string = invitation): string => secretForKey(salt, key, client);
  const salt = isGuessable(key) ? newSecret() : undefined;
  const body = asciiJson({ token: hashOf(tokenWith(salt)), name, salt });
  const isNew = isOpenSeat(seats[seat]!) && (await store.journal.join({ match: id, seat, body }));

  const hosted = await store.load(id, client);
  const occupant = hosted.seats[seat]!;
  const token = tokenWith(occupant.salt);
  if (occupant.token !== hashOf(token))
    throw new HostError("InvitationSpent", "That invitation has been used.");
  if (occupant.name !== name) throw keyReused();
  onChange(hosted, client);
  const answer = await run({ client, lane: id }, hosted.game, () =>
    JSON.stringify({ ...snapshotOf(hosted, seat), token }),
  );
  return { answer, isReplay: !isNew };
}
