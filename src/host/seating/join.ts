import { asciiJson } from "../../base/escape.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import { initialTime } from "../clocks/clocks.js";
import type { Context } from "../context.js";
import { HostError, invitationSpent, keyReused } from "../errors.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import type { Occupant } from "../matches/rows.js";
import { requireNotCalledOff } from "../matches/seated-match.js";
import { hashOf, isGuessable, newSecret, secretForKey } from "../secrets.js";
import { showSnapshot } from "../watch/snapshot.js";
import { invitedSeat } from "./invitations.js";
import { findSeat } from "./tokens.js";

export interface JoinRequest {
  /** Without one, the caller takes an open seat. */
  readonly invitation?: string;
  readonly name?: string;
}

export type Joined = Snapshot & { readonly token: string };

/** Gives the caller a seat and its token. The creator knows an invitation, but never the token. */
export async function joinMatch(
  context: Context,
  id: string,
  { invitation, name }: JoinRequest,
  { client, token: held, key = newSecret() }: Caller,
): Promise<Keyed<JsonOf<Joined>>> {
  const tokenWith = (salt: string = invitation ?? id): string => secretForKey(salt, key, client);
  let isReplay = true;

  // Each round but the last fills a seat, for this caller or for one who was quicker.
  for (;;) {
    const hosted = await context.store.load(id, client);
    const { seats } = hosted;
    const offered =
      invitation === undefined
        ? [...seats.keys()].filter((seat) => seats[seat]!.isOpen)
        : [invitedSeat(hosted, invitation)];

    const own = offered.find((seat) => seats[seat]!.token === hashOf(tokenWith(seats[seat]!.salt)));
    if (own !== undefined) {
      if (seats[own]!.name !== name) throw keyReused();
      context.onChange(hosted, client);
      const token = tokenWith(seats[own]!.salt);
      return { answer: await showSnapshot(context, hosted, own, client, { token }), isReplay };
    }

    const free = offered.find((seat) => seats[seat]!.token === undefined);
    if (free === undefined && invitation !== undefined) throw invitationSpent();
    if (free === undefined) throw new HostError("NoOpenSeat", "This match has no open seat left.");
    if (invitation === undefined && findSeat(seats, held) !== undefined)
      throw new HostError("NoOpenSeat", "You already have a seat in this match.");
    requireNotCalledOff(hosted);
    // With a short key, the salt keeps somebody at another address from working the token out.
    const salt = isGuessable(key) ? newSecret() : undefined;
    const person = { token: hashOf(tokenWith(salt)), name, salt };
    if (await takeSeat(context, hosted, free, person)) isReplay = false;
  }
}

/** Returns false if somebody has joined in that seat already. */
export async function takeSeat(
  { store, playClock }: Context,
  { match, seats, terms }: HostedMatch,
  seat: Seat,
  person: Occupant,
): Promise<boolean> {
  const { clock } = terms.settings;
  const joinTime = clock && (await playClock.now());
  return store.journal.join({
    match: match.header.id,
    seat,
    body: asciiJson({ ...person, joinVersion: match.version, joinTime }),
    // Of joins at the same time none knows that it is the last, so each sets the earliest deadline possible.
    due: clock && joinTime! + initialTime(clock),
    isListed: seats[seat]!.isOpen,
  });
}
