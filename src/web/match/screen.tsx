import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { GameInfo } from "../../client/index.js";
import { gameOf, useMatchClient } from "../opened-match.js";
import { WithBoard } from "../own-board/with-board.js";
import { Loading, NoMatch } from "../parts.js";
import type { Place } from "../route.js";
import { saveSeat, savedSeat } from "../saved-seats.js";
import { WaitingRoom } from "../seating/waiting-room.js";
import { useLiveMatch } from "./live-match.js";
import { Play } from "./play.js";
import { useChime } from "./sound.js";
import { callOf, isWaiting } from "./standing.js";
import "./match.css";

export function MatchScreen({
  games,
  place,
}: {
  games: readonly GameInfo[];
  place: Place;
}): JSX.Element {
  const match = useMatchClient(place);
  const [{ snapshot, before, undos, receivedAt, problem }, onAnswer] = useLiveMatch(match);
  useLayoutEffect(() => void (snapshot && savedSeat(snapshot) && saveSeat(snapshot)), [snapshot]);
  useChime(snapshot && callOf(snapshot));

  if (problem !== undefined) return <NoMatch problem={problem} />;
  if (snapshot === undefined) return <Loading />;
  const game = gameOf(games, snapshot);
  if (isWaiting(snapshot)) return <WaitingRoom game={game} snapshot={snapshot} />;
  return (
    <WithBoard game={game.name}>
      {(board) => (
        <Play {...{ game, board, match, snapshot, before, undos, receivedAt, onAnswer }} />
      )}
    </WithBoard>
  );
}
