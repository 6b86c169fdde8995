import { startMatch } from "../../core/match/match.js";
import { upgraded } from "../../record/stored.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import type { Context } from "../context.js";
import { requireAccepted } from "../errors.js";
import { type HostedMatch, readHeader } from "../matches/hosted-match.js";
import type { Occupant } from "../matches/rows.js";
import { isOver, requireNotCalledOff, requireOver } from "../matches/seated-match.js";
import { rematchId } from "../secrets.js";
import { showSnapshot, tallyOf } from "../watch/snapshot.js";
import { takeSeat } from "./join.js";
import { readyToStore, startTime, storeNewMatch } from "./new-match.js";
import { seatOf } from "./tokens.js";

/** Starts a finished match's rematch if nobody has, and brings the caller to it. */
export async function rematch(
  context: Context,
  id: string,
  { client, token }: Caller,
): Promise<JsonOf<Snapshot>> {
  const { store, onChange } = context;
  const finished = await store.load(id, client);
  seatOf(finished, token);
  requireOver(finished);
  // A first match that was called off may have empty seats, so it cannot be played again.
  if (finished.terms.tally === undefined) requireNotCalledOff(finished);
  await dealAgain(context, finished, client);

  let next = await store.load(rematchId(id), client);
  const seat = seatOf(next, token);
  if (next.seats[seat]!.isAwaited && !isOver(next)) {
    await takeSeat(context, next, seat, { isAwaited: false });
    next = await store.load(rematchId(id), client);
    onChange(next, client);
  }
  return showSnapshot(context, next, seat, client);
}

export async function hasRematch(
  { store }: Context,
  id: string,
  { client }: Caller,
): Promise<boolean> {
  await store.load(id, client);
  return (await store.journal.read(rematchId(id), 0, 1)).length > 0;
}

/** The people and their tokens stay. The seats rotate, so that each gets to go first. */
async function dealAgain(context: Context, finished: HostedMatch, client: string): Promise<void> {
  const { store, run, catalogue, newSeed } = context;
  const { game } = finished;
  const terms = { ...finished.terms, daily: undefined };
  const { id } = finished.match.header;
  const [first] = await store.journal.read(id, 0, 1);
  const now = await startTime(context, terms.settings);

  const dealt = await run({ client, lane: id }, game, () => {
    const { header, options: stored = {} } = readHeader(catalogue, first!);
    const options = upgraded(game, "options", stored, header.gameVersion);
    const match = requireAccepted(
      startMatch(game, options, { id: rematchId(id), seed: newSeed?.() }),
    );
    const hasClock = terms.settings.clock !== undefined;
    const seats = rotated(finished.seats).map((occupant) => carriedOver(occupant, hasClock));
    const { matches, wins } = tallyOf(finished);
    const tally = { matches, wins: rotated(wins) };
    return readyToStore(context, { game, match, seats, terms: { ...terms, tally }, options, now });
  });
  await storeNewMatch(context, dealt, client);
}

function rotated<Item>(items: readonly Item[]): Item[] {
  return [...items.slice(1), ...items.slice(0, 1)];
}

/** A spent invitation is dropped. A clock waits for each person, who may not want another match. */
function carriedOver(occupant: Occupant, hasClock: boolean): Occupant {
  const { token, name } = occupant;
  return token === undefined ? occupant : { token, name, isAwaited: hasClock || undefined };
}
