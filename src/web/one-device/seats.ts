import { ok } from "../../base/result.js";
import type { Answer, AnySeatRequest, GameInfo, NewMatch, Snapshot } from "../../client/index.js";
import type { GameTypes } from "../../core/vocabulary.js";
import { server } from "../requests/connection.js";
import { saveSeat, sidesOf } from "../saved/saved-seats.js";

/** The name of whoever has each seat. */
export type Names = readonly (string | undefined)[];

/** Makes a match with no clock or other settings, takes all its people's seats, and gives one of its sides. */
export async function createForAll(
  game: GameInfo,
  { options, seats }: NewMatch<GameTypes, AnySeatRequest>,
  names: Names,
): Answer<Snapshot> {
  const name = names[seats?.indexOf("me") ?? 0];
  const created = await server.create(game.name, { options, seats, name });
  if (!created.ok) return created;
  const { id, token, invitations } = created.value;
  // Whoever only sets the match for others keeps nothing of it, since its options may be a secret.
  const isKept = token !== undefined || invitations.length === 0;
  if (isKept) saveSeat(created.value, { token, options, requested: seats });

  const sides: Snapshot[] = isKept ? [created.value] : [];
  for (const { seat, invitation } of invitations) {
    const joined = await server.match(id).join(invitation, names[seat]);
    if (!joined.ok) return joined;
    saveSeat(joined.value, { token: joined.value.token });
    sides.push(joined.value);
  }
  return ok(sides[0]!);
}

/** Brings every side that this device has of a finished match to its rematch. */
export async function rematchAll(id: string): Promise<void> {
  for (const { token, options } of sidesOf(id)) {
    const next = await server.match(id, token).rematch();
    if (next.ok) saveSeat(next.value, { token, options });
  }
}
