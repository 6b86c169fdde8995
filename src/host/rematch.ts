import { startMatch } from "../core/match.js";
import type { Snapshot } from "./api.js";
import { requireAccepted } from "./errors.js";
import { type Occupant, optionsIn, requireOver } from "./hosted-match.js";
import { type Lobby, storeNewMatch } from "./lobby.js";
import { seatOf } from "./seating.js";
import { rematchId } from "./secrets.js";
import { snapshotOf } from "./snapshot.js";

/** Deals again for the same players and tokens. The seats rotate, so that each gets to go first. */
export async function rematch(
  lobby: Lobby,
  id: string,
  token: string | undefined,
): Promise<Snapshot> {
  const finished = await lobby.store.load(id);
  seatOf(finished, token);
  requireOver(finished);

  const { game } = finished;
  const [first] = await lobby.store.journal.read(id, 0, 1);
  const options = optionsIn(game, first!);
  const match = requireAccepted(startMatch(game, options, { id: rematchId(id) }));
  const seats = [...finished.seats.slice(1), finished.seats[0]!].map(carriedOver);
  await storeNewMatch(lobby, { game, match, seats }, options);
  const next = await lobby.store.load(match.header.id);
  return snapshotOf(next, seatOf(next, token));
}

export async function hasRematch({ store }: Lobby, id: string): Promise<boolean> {
  await store.load(id);
  return (await store.journal.read(rematchId(id), 0, 1)).length > 0;
}

/** A spent invitation is dropped, so that it cannot be used in the rematch. */
function carriedOver(occupant: Occupant): Occupant {
  return occupant.token === undefined ? occupant : { token: occupant.token, name: occupant.name };
}
