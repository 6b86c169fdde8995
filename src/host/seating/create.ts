import { canonicalJson } from "../../base/json.js";
import { count, listOf, quote } from "../../base/phrases.js";
import { range } from "../../base/sequences.js";
import { startMatch } from "../../core/match/match.js";
import type { AnySeatRequest, Created, Settings } from "../api.js";
import type { Caller, Keyed } from "../caller.js";
import { lookUp } from "../catalogue.js";
import type { Context } from "../context.js";
import { HostError, keyReused, requireAccepted } from "../errors.js";
import { fromHeader, readHeader } from "../matches/hosted-match.js";
import type { Occupant } from "../matches/rows.js";
import type { SeatedMatch } from "../matches/seated-match.js";
import { hashOf, matchIdForKey, newSecret, secretForKey } from "../secrets.js";
import { snapshotOf } from "../watch/snapshot.js";
import { dailyDealing, type Dealing } from "./daily.js";
import { readyToStore, startTime, storeNewMatch } from "./new-match.js";

export interface CreateRequest extends Settings {
  readonly game: string;
  readonly options?: unknown;
  readonly seats?: readonly AnySeatRequest[];
  readonly name?: string;
  readonly daily?: string;
}

/** The lane of the work that is for no match yet. */
const NEW_MATCHES = "new matches";

/**
 * Deals a match, and returns its token and invitations. Those and its id
 * come from the key, so a retry finds the match, and can be told the same secrets.
 */
export async function createMatch(
  context: Context,
  request: CreateRequest,
  { client, key = newSecret() }: Caller,
): Promise<Keyed<Created>> {
  const { game, info } = lookUp(context.catalogue, request.game);
  const { options, seed } = await dealingFor(context, request);
  const flow = { client, lane: NEW_MATCHES };
  const id = matchIdForKey(key, client);
  const secretOf = (salt: string, seat: number): string =>
    secretForKey(`${salt} ${seat}`, key, client);

  const terms = { settings: withoutDefaults(request), from: request.name, daily: request.daily };
  const now = await startTime(context, request);

  const { dealt, creation, answer } = await context.run(flow, game, () => {
    const match = requireAccepted(startMatch(game, options, { id, seed }));
    const wanted =
      request.seats ?? range(match.header.seats).map((seat) => (seat === 0 ? "me" : "invite"));
    requireSeats(wanted, match.header.seats, info.bots);

    const made = { salt: newSecret(), request: hashOf(canonicalJson(request)) };
    const seats = wanted.map((who, seat): Occupant => {
      if (typeof who === "object") return { bot: who.bot };
      if (who === "open") return { isOpen: true };
      const hash = hashOf(secretOf(made.salt, seat));
      return who === "me" ? { token: hash, name: request.name } : { invitation: hash };
    });
    const ready = readyToStore(context, {
      game,
      match,
      seats,
      terms,
      options,
      creation: made,
      now,
    });
    const first = created(ready.seated, (seat) => secretOf(made.salt, seat));
    return { dealt: ready, creation: made, answer: first };
  });
  if (await storeNewMatch(context, dealt, client)) return { answer, isReplay: false };

  const [row] = await context.store.journal.read(id, 0, 1);
  const stored = row && readHeader(context.catalogue, row);
  if (stored?.creation?.request !== creation.request) throw keyReused();
  const { salt } = stored.creation;
  const again = await context.run(flow, game, () =>
    created(fromHeader(stored, row!), (seat) => secretOf(salt, seat)),
  );
  return { answer: again, isReplay: true };
}

export async function seatsFor(
  { catalogue, run }: Context,
  name: string,
  options: unknown,
  { client }: Caller,
): Promise<number> {
  const { game } = lookUp(catalogue, name);
  const dealt = await run({ client, lane: NEW_MATCHES }, game, () =>
    startMatch(game, options ?? {}),
  );
  return requireAccepted(dealt).header.seats;
}

async function dealingFor(context: Context, request: CreateRequest): Promise<Dealing> {
  const { game, options, seats, daily } = request;
  if (daily === undefined) return { options: options ?? {}, seed: context.newSeed?.() };
  if (options !== undefined || seats !== undefined)
    throw new HostError(
      "NoDaily",
      "A puzzle of the day has its own options and seat. Leave both out.",
    );
  return dailyDealing(context, lookUp(context.catalogue, game), daily);
}

function withoutDefaults({ clock, takebacks, hints }: Settings): Settings {
  return {
    clock,
    takebacks: takebacks === "free" ? undefined : takebacks,
    hints: hints === false ? false : undefined,
  };
}

/** What the creator is told of a match at version 0, before anyone has joined. */
function created(seated: SeatedMatch, secretOf: (seat: number) => string): Created {
  const own = seated.seats.findIndex(({ token }) => token !== undefined);
  return {
    ...snapshotOf(seated, own === -1 ? "spectator" : own),
    token: own === -1 ? undefined : secretOf(own),
    invitations: seated.seats.flatMap(({ invitation }, seat) =>
      invitation === undefined ? [] : [{ seat, invitation: secretOf(seat) }],
    ),
  };
}

function requireSeats(
  wanted: readonly AnySeatRequest[],
  seats: number,
  bots: readonly string[],
): void {
  const refuse = (detail: string): HostError => new HostError("InvalidSeats", detail);
  if (wanted.length !== seats)
    throw refuse(`This match has ${count(seats, "seat")}, not ${wanted.length}.`);
  if (wanted.filter((who) => who === "me").length > 1) throw refuse('Only one seat can be "me".');
  for (const who of wanted) {
    if (typeof who === "object" && !bots.includes(who.bot)) {
      throw refuse(
        `There is no bot ${quote(who.bot)}. This game has ${listOf(bots, "and") || "none"}.`,
      );
    }
  }
}
