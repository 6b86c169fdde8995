import { type Answer, newKey, type Snapshot } from "../../client/index.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { hasFields, isSafeName, isText } from "../saved/checks.js";
import { saveSeat } from "../saved/saved-seats.js";
import { storeAt } from "../saved/storage.js";

/** A seat that is on offer. Without an invitation, it is an open one. */
export interface Offer {
  readonly id: string;
  readonly invitation?: string;
}

/** A join that was asked for, and not answered. Sent again, it gets the same seat. */
interface PendingJoin extends Partial<Offer> {
  readonly key: string;
  readonly name?: string;
}

const pending = storeAt<PendingJoin>(
  "turnwise-join:",
  hasFields({ key: isSafeName }, { id: isSafeName, invitation: isText, name: isText }),
);
const keyOf = ({ id, invitation }: Offer): string => invitation ?? id;

export function isPending(offer: Offer): boolean {
  return pending.get(keyOf(offer)) !== undefined;
}

/** Takes the seat and saves it. If that was tried before, the same request is sent again. */
export async function join(offer: Offer, name?: string): Answer<Snapshot> {
  const { id, invitation } = offer;
  const sent = savePending(offer, name);
  const joined = await server.match(id).join(invitation, sent.name, sent.key);
  if (joined.ok) saveSeat(joined.value, { token: joined.value.token, invitation });
  if (joined.ok || (joined.error.status >= 400 && joined.error.status < 500))
    pending.remove(keyOf(offer));
  return joined;
}

/** The join is sent from a screen of its own, whose address sends it again after a reload. */
export function takeOpenSeat(id: string, name: string | undefined): void {
  savePending({ id }, name);
  location.assign(linkTo.take(id));
}

/** Sends the joins whose pages were closed before the answer came. */
export async function finishJoins(): Promise<void> {
  for (const { id, invitation } of pending.all()) if (id) await join({ id, invitation });
}

function savePending(offer: Offer, name: string | undefined): PendingJoin {
  const sent = pending.get(keyOf(offer)) ?? { ...offer, key: newKey(), name };
  pending.set(keyOf(offer), sent);
  return sent;
}
