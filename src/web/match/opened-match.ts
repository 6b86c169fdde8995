import { useMemo } from "preact/hooks";
import type { GameInfo, MatchClient, Snapshot } from "../../client/index.js";
import type { OwnBoard } from "../boards/load.js";
import { server } from "../requests/connection.js";
import type { Place } from "../route.js";
import { savedSeat, seatFor } from "../saved/saved-seats.js";

/** A match that has loaded, with all that is needed to show it. */
export interface OpenedMatch {
  readonly game: GameInfo;
  readonly board: OwnBoard;
  readonly match: MatchClient;
  readonly snapshot: Snapshot;
  /** From `useFirstView`. */
  readonly firstView?: unknown;
}

/** A browser with a seat in the match acts for it, whoever's address this is. Any other is a spectator. */
export function useMatchClient(place: Place): MatchClient {
  return useMemo(
    () => server.match(place.id, savedSeat(seatFor(place) ?? place)?.token),
    [place.id, place.seat],
  );
}

/** The server may have been restarted with more games since they were listed. */
export function gameOf(games: readonly GameInfo[], { game: name }: Snapshot): GameInfo {
  const listed = games.find((game) => game.name === name);
  return (
    listed ?? { name, title: name, options: {}, move: {}, undo: false, advice: false, bots: [] }
  );
}
