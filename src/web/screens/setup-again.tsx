import type { JSX } from "preact";
import type { GameInfo, SeatRequest } from "../../client/index.js";
import { gameOf, useMatchClient } from "../opened-match.js";
import { WithBoard } from "../own-board/with-board.js";
import { Loading, NoMatch } from "../parts.js";
import { useLoaded } from "../requests.js";
import type { Place } from "../route.js";
import { savedSeat } from "../saved-seats.js";
import { Setup } from "./setup.js";

/** The setup form, beginning with the terms of an earlier match. */
export function SetupAgain({
  games,
  place,
}: {
  games: readonly GameInfo[];
  place: Place;
}): JSX.Element {
  const match = useMatchClient(place);
  const loaded = useLoaded(() => match.snapshot(), []);
  if (loaded === undefined) return <Loading />;
  if (!loaded.ok) return <NoMatch problem={loaded.error} />;
  const snapshot = loaded.value;
  const game = gameOf(games, snapshot);
  const seats = snapshot.seats.map(({ bot }, seat): SeatRequest => {
    if (bot !== undefined) return { bot };
    return seat === snapshot.seat ? "me" : "invite";
  });
  const earlier = { seats, options: savedSeat(place)?.options };
  return (
    <WithBoard game={game.name}>
      {(board) => <Setup game={game} board={board} isChallenge={false} earlier={earlier} />}
    </WithBoard>
  );
}
