import { startMatch } from "../../core/match.js";
import { upgraded } from "../../record/stored.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import { requireAccepted } from "../errors.js";
import { type Occupant, readHeader, requireOver } from "../matches/hosted-match.js";
import { rematchId } from "../secrets.js";
import { snapshotOf } from "../watch/snapshot.js";
import { type Lobby, readyToStore, storeNewMatch } from "./create.js";
import { seatOf } from "./tokens.js";

/** Deals again for the same players and tokens. The seats rotate, so that each gets to go first. */
export async function rematch(
  lobby: Lobby,
  id: string,
  { client, token }: Caller,
): Promise<JsonOf<Snapshot>> {
  const { store, run, catalogue } = lobby;
  const finished = await store.load(id, client);
  seatOf(finished, token);
  requireOver(finished);

  const { game } = finished;
  const flow = { client, lane: id };
  const [first] = await store.journal.read(id, 0, 1);
  const dealt = await run(flow, game, () => {
    const { header, options: stored = {} } = readHeader(catalogue, first!);
    const options = upgraded(game, "options", stored, header.gameVersion);
    const match = requireAccepted(startMatch(game, options, { id: rematchId(id) }));
    const seats = [...finished.seats.slice(1), finished.seats[0]!].map(carriedOver);
    return readyToStore({ game, match, seats }, options);
  });
  await storeNewMatch(lobby, dealt, client);
  const next = await store.load(rematchId(id), client);
  return run(flow, game, () => JSON.stringify(snapshotOf(next, seatOf(next, token))));
}

export async function hasRematch(
  { store }: Lobby,
  id: string,
  { client }: Caller,
): Promise<boolean> {
  await store.load(id, client);
  return (await store.journal.read(rematchId(id), 0, 1)).length > 0;
}

/** A spent invitation is dropped, so that it cannot be used in the rematch. */
function carriedOver(occupant: Occupant): Occupant {
  return occupant.token === undefined ? occupant : { token: occupant.token, name: occupant.name };
}
