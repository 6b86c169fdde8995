import type { JSX } from "preact";
import type { AnySeatRequest, GameInfo, Snapshot, TimeControl } from "../../client/index.js";
import { WithBoard } from "../boards/with-board.js";
import { useLoaded } from "../hooks/task.js";
import { gameOf } from "../match/opened-match.js";
import { NoMatch } from "../parts/dead-ends.js";
import { Loading } from "../parts/loading.js";
import { server } from "../requests/connection.js";
import type { Place } from "../route.js";
import { type SavedSeat, savedSeat } from "../saved/saved-seats.js";
import { Setup } from "./setup.js";
import { countPeople, type Terms } from "./start.js";

interface AgainProps {
  readonly games: readonly GameInfo[];
  readonly place: Place;
}

/** The setup form, beginning with the terms of an earlier match. */
export function SetupAgain({ games, place }: AgainProps): JSX.Element {
  const loaded = useLoaded(() => server.match(place.id).snapshot(), []);
  if (loaded === undefined) return <Loading />;
  if (!loaded.ok) return <NoMatch problem={loaded.error} />;
  const game = gameOf(games, loaded.value);
  const earlier = termsLike(loaded.value, savedSeat(place));
  const wasChallenge = earlier.seats?.length === 1 && earlier.seats[0] === "invite";
  return (
    <WithBoard game={game.name}>
      {(board) => (
        <Setup
          game={game}
          board={board}
          purpose={wasChallenge ? "challenge" : "new"}
          earlier={earlier}
        />
      )}
    </WithBoard>
  );
}

/** Only the creator knows the options, which may hold a secret. An onlooker gets the first seat. */
function termsLike(snapshot: Snapshot, saved: SavedSeat | undefined): Terms {
  const seats =
    saved?.requested ??
    snapshot.seats.map(({ bot }, seat): AnySeatRequest => {
      if (seat === (saved?.seat ?? 0)) return "me";
      return bot === undefined ? "invite" : { bot };
    });
  const terms = { options: saved?.options, seats, clock: timeControlOf(snapshot) };
  if (countPeople(seats) < 2) return terms;
  const takebacks = snapshot.takebacks === "off" ? "off" : "consent";
  return { ...terms, takebacks, hints: snapshot.hints ?? true };
}

function timeControlOf({ clock }: Snapshot): TimeControl | undefined {
  if (clock?.perMove !== undefined) return { perMove: clock.perMove };
  return clock && { seconds: clock.seconds, increment: clock.increment };
}
