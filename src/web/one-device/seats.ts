import { ok } from "../../base/result.js";
import type { Answer, Created, Snapshot } from "../../client/index.js";
import { server } from "../requests/connection.js";
import { saveSeat, sidesOf } from "../saved/saved-seats.js";

/** Takes every invited seat of a new match for this device. It gives one of its sides. */
export async function joinAll(
  created: Created,
  names: readonly (string | undefined)[],
): Answer<Snapshot> {
  let side: Snapshot | undefined = created.token === undefined ? undefined : created;
  for (const { seat, invitation } of created.invitations) {
    const joined = await server.match(created.id).join(invitation, names[seat]);
    if (!joined.ok) return joined;
    saveSeat(joined.value, { token: joined.value.token });
    side ??= joined.value;
  }
  return ok(side ?? created);
}

/** Brings every side that this device has of a finished match to its rematch. */
export async function rematchAll(id: string): Promise<void> {
  for (const { token, options } of sidesOf(id)) {
    const next = await server.match(id, token).rematch();
    if (next.ok) saveSeat(next.value, { token, options });
  }
}
