import { asciiJson } from "../../base/escape.js";
import { DAY_MS } from "../../base/units.js";
import type { Listing, NewListing } from "../../journal/journal.js";
import type { Lobby, LobbyMatch, Snapshot } from "../api.js";
import type { Caller, JsonOf } from "../caller.js";
import type { Context } from "../context.js";
import { HostError } from "../errors.js";
import type { SeatedMatch } from "../matches/seated-match.js";
import { showSnapshot } from "../watch/snapshot.js";
import { seatOf } from "./tokens.js";

const PAGE = 20;

export interface LobbyRequest {
  /** The `next` of the page before. */
  readonly after?: string;
  readonly game?: string;
}

/** What puts a new match in the lobby, if it has an open seat. */
export function listingFor(context: Context, seated: SeatedMatch): NewListing | undefined {
  const { game, seats, terms } = seated;
  const open = seats.filter(({ isOpen }) => isOpen).length;
  if (open === 0) return undefined;
  if (context.limits.lobbyMinutes === 0)
    throw new HostError("NoLobby", 'This server has no lobby, so no seat can be "open".');
  return {
    game: game.name,
    body: asciiJson({ from: terms.from, seats: seats.length, ...terms.settings }),
    open,
    listedAt: Date.now(),
    staleAt: staleTime(context, seated),
  };
}

/** It loads no match, since everyone on the home page asks for it again and again. */
export async function readLobby(
  { store, catalogue, limits }: Context,
  { after, game }: LobbyRequest,
): Promise<Lobby> {
  if (limits.lobbyMinutes === 0) return { matches: [], off: true };
  const [listedAt, match] = after?.split("-") ?? [];
  const found = await store.journal.listings({
    games: [...catalogue.keys()].filter((name) => name === (game ?? name)),
    now: Date.now(),
    after: match === undefined ? undefined : { listedAt: Number(listedAt), match },
    limit: PAGE + 1,
  });
  const last = found.length > PAGE ? found[PAGE - 1] : undefined;
  return {
    matches: found.slice(0, PAGE).map(lobbyMatchOf),
    next: last && `${last.listedAt}-${last.match}`,
  };
}

/** A player shows that they are still waiting. */
export async function relist(
  context: Context,
  id: string,
  { client, token }: Caller,
): Promise<JsonOf<Snapshot>> {
  const hosted = await context.store.load(id, client);
  const seat = seatOf(hosted, token);
  await context.store.journal.relist(id, staleTime(context, hosted));
  return showSnapshot(context, hosted, seat, client);
}

/** A match with hours for each move stays listed that long, up to a day, since its creator will leave the page. */
function staleTime({ limits }: Context, { terms }: SeatedMatch): number {
  const oneMove = Math.min(DAY_MS, 1000 * (terms.settings.clock?.perMove ?? 0));
  return Date.now() + Math.ceil(Math.max(60_000 * limits.lobbyMinutes, oneMove));
}

function lobbyMatchOf({ match: id, game, open, body }: Listing): LobbyMatch {
  const shown: Omit<LobbyMatch, "id" | "game" | "open"> = JSON.parse(body);
  return { id, game, ...shown, open };
}
