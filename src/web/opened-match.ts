import { useMemo } from "preact/hooks";
import type { GameInfo, MatchClient, Snapshot } from "../client/index.js";
import { kitFor } from "./boards/index.js";
import type { Kit } from "./boards/kit.js";
import { server } from "./connection.js";
import type { Place } from "./route.js";
import { keptAt } from "./shelf.js";

/** A match that has loaded, with all that is needed to show it. */
export interface OpenedMatch {
  readonly game: GameInfo;
  readonly kit: Kit;
  readonly match: MatchClient;
  readonly snapshot: Snapshot;
}

/** A browser without the seat's token is a spectator. */
export function useMatchClient(place: Place): MatchClient {
  return useMemo(() => server.match(place.id, keptAt(place)?.token), [place.id, place.seat]);
}

export function opened(
  games: readonly GameInfo[],
  match: MatchClient,
  snapshot: Snapshot,
): OpenedMatch {
  // The server may have been restarted with more games since they were listed.
  const game = games.find(({ name }) => name === snapshot.game) ?? unlisted(snapshot.game);
  return { game, kit: kitFor(game), match, snapshot };
}

function unlisted(name: string): GameInfo {
  return { name, title: name, options: {}, move: {}, undo: false, advice: false, bots: [] };
}
