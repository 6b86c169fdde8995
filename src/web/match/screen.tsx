import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameInfo, Snapshot } from "../../client/index.js";
import { WithBoard } from "../boards/with-board.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { NoMatch } from "../parts/dead-ends.js";
import { lazily } from "../parts/lazily.js";
import { Loading } from "../parts/loading.js";
import type { Place } from "../route.js";
import { savedSeat, saveSeat, sidesOf } from "../saved/saved-seats.js";
import { useLiveMatch } from "./live-match.js";
import { gameOf, useMatchClient } from "./opened-match.js";
import { Play } from "./play.js";
import { useChime } from "./sound.js";
import { callOf, isWaiting } from "./standing.js";
import "./match.css";

const Passing = lazily(async () => (await import("../one-device/passing.js")).Passing);
const WaitingRoom = lazily(async () => (await import("../seating/waiting-room.js")).WaitingRoom);

interface MatchProps {
  readonly games: readonly GameInfo[];
  readonly place: Place;
}

export function MatchScreen({ games, place }: MatchProps): JSX.Element {
  if (!IS_ONE_DEVICE || sidesOf(place.id).length < 2) return <Side games={games} place={place} />;
  return (
    <Passing games={games} id={place.id}>
      {(side, above) => <Side games={games} place={side} above={above} />}
    </Passing>
  );
}

/** A match as one viewer sees it. */
function Side({
  games,
  place,
  above,
}: MatchProps & { above?: (snapshot: Snapshot) => JSX.Element }): JSX.Element {
  const match = useMatchClient(place);
  const [{ snapshot, before, undos, receivedAt, problem }, onAnswer] = useLiveMatch(match);
  useLayoutEffect(() => void (snapshot && savedSeat(snapshot) && saveSeat(snapshot)), [snapshot]);
  useChime(snapshot && callOf(snapshot));

  if (problem !== undefined) return <NoMatch problem={problem} />;
  if (snapshot === undefined) return <Loading />;
  const game = gameOf(games, snapshot);
  if (isWaiting(snapshot)) return <WaitingRoom game={game} snapshot={snapshot} />;
  return (
    <>
      {snapshot.seat === place.seat && above?.(snapshot)}
      <WithBoard game={game.name}>
        {(board) => (
          <Play {...{ game, board, match, snapshot, before, undos, receivedAt, onAnswer }} />
        )}
      </WithBoard>
    </>
  );
}
