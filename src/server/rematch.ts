import { startMatch } from "../core/match.js";
import type { Snapshot } from "../host/api.js";
import { type Occupant, optionsIn, requireOver } from "./hosted-match.js";
import { orRefuse } from "./problem.js";
import { type Lobby, openTable } from "./seating.js";
import { rematchId } from "./secrets.js";
import { seatOf, snapshotOf } from "./snapshot.js";

/** Deals again for the same people, who keep their tokens. Each moves up a seat, to take turns at going first. */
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
  const match = orRefuse(startMatch(game, options, { id: rematchId(id) }));
  const seats = [...finished.seats.slice(1), finished.seats[0]!].map(settled);
  await openTable(lobby, { game, match, seats }, options);
  const next = await lobby.store.load(match.header.id);
  return snapshotOf(next, seatOf(next, token));
}

export async function hasRematch({ store }: Lobby, id: string): Promise<boolean> {
  await store.load(id);
  return (await store.journal.read(rematchId(id), 0, 1)).length > 0;
}

/** A spent invitation stays behind. */
function settled(occupant: Occupant): Occupant {
  return occupant.token === undefined ? occupant : { token: occupant.token, name: occupant.name };
}
