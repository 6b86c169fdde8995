import type { Seat } from "../../core/vocabulary.js";
import type { Invitation, InvitationInfo } from "../api.js";
import type { Caller, Keyed } from "../caller.js";
import type { Context } from "../context.js";
import { HostError, invitationSpent, keyReused } from "../errors.js";
import { addNote } from "../matches/notes.js";
import { requireNotCalledOff, type SeatedMatch } from "../matches/seated-match.js";
import { hashOf, newSecret, secretForKey } from "../secrets.js";
import { seatOf } from "./tokens.js";

const MOST_REISSUED = 100;

export interface ReinviteRequest {
  readonly seat: Seat;
  /** The old one stands in for a token, since a creator who took no seat has nothing else. */
  readonly invitation?: string;
}

/** The seat that an invitation is for, or was spent on. */
export function invitedSeat({ seats }: SeatedMatch, invitation: string): Seat {
  const hash = hashOf(invitation);
  const seat = seats.findIndex((occupant) => occupant.invitation === hash);
  if (seat !== -1) return seat;
  throw new HostError(
    "WrongInvitation",
    "That invitation is not for this match, or has been replaced by a newer one.",
  );
}

export async function checkInvitation(
  { store }: Context,
  id: string,
  invitation: string,
  { client }: Caller,
): Promise<InvitationInfo> {
  const hosted = await store.load(id, client);
  const seat = invitedSeat(hosted, invitation);
  requireUnused(hosted, seat);
  return { seat, from: hosted.terms.from };
}

/** Gives a seat a new invitation, and with that ends its old one. */
export async function reinvite(
  context: Context,
  id: string,
  { seat, invitation: old }: ReinviteRequest,
  { client, token, key = newSecret() }: Caller,
): Promise<Keyed<Invitation>> {
  const invitation = secretForKey(`${id} ${seat} ${token ?? old}`, key, client);
  const hash = hashOf(invitation);

  const { isAdded } = await addNote(context, id, client, (hosted) => {
    if (hosted.seats[seat]?.invitation === hash) return undefined;
    requireInviter(hosted, seat, token, old);
    requireUnused(hosted, seat);
    const reissued = hosted.notes.filter(({ type }) => type === "invitation");
    if (reissued.some((note) => note.invitation === hash)) throw keyReused();
    if (reissued.length >= MOST_REISSUED)
      throw new HostError("InvalidSeats", `A match can have ${MOST_REISSUED} new invitations.`);
    return { type: "invitation", seat, invitation: hash };
  });
  return { answer: { seat, invitation }, isReplay: !isAdded };
}

/** Whoever has joined must not be able to take a second seat, and see its secrets. */
function requireInviter(
  hosted: SeatedMatch,
  seat: Seat,
  token: string | undefined,
  old: string | undefined,
): void {
  if (token === undefined && old !== undefined) {
    if (invitedSeat(hosted, old) === seat) return;
    throw new HostError("WrongInvitation", "That invitation is for another seat.");
  }
  if (hosted.seats[seatOf(hosted, token)]!.joinVersion !== undefined)
    throw new HostError("NotCreator", "Only whoever started the match can invite to it.");
  if (hosted.seats[seat]?.invitation === undefined)
    throw new HostError("InvalidSeats", `Seat ${seat} is not one for an invitation.`);
}

function requireUnused(hosted: SeatedMatch, seat: Seat): void {
  if (hosted.seats[seat]!.token !== undefined) throw invitationSpent();
  requireNotCalledOff(hosted);
}
