import type { JSX } from "preact";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { SharePuzzle } from "../puzzle/share.js";
import { linkTo } from "../route.js";
import { savedSeat } from "../saved/saved-seats.js";
import { CarrySeat } from "../seating/carry-seat.js";
import type { OpenedMatch } from "./opened-match.js";
import { SoundSwitch } from "./sound.js";
import { isPlaying } from "./standing.js";

/** The rules, and what else a person needs only now and then. */
export function About(open: OpenedMatch): JSX.Element {
  const { game, board, snapshot } = open;
  const { seat, seats } = snapshot;
  const options = savedSeat(snapshot)?.options;
  const secret = seat === "spectator" && options !== undefined && board.describeSecret?.(options);
  const plays = isPlaying(snapshot);
  const howToPlay = plays && board.howToPlay;
  return (
    <div class="tw-rules">
      {secret && (
        <p class="tw-note">
          Only you see this: you set <b>{secret}</b>.
        </p>
      )}
      <h2>{game.summary || howToPlay ? "How to play" : "This match"}</h2>
      {game.summary && <p>{game.summary}</p>}
      {howToPlay && <p>{howToPlay}</p>}
      <SharePuzzle {...open} />
      {!IS_ONE_DEVICE && plays && (
        <>
          {seats.length > 1 && <SoundSwitch />}
          <CarrySeat snapshot={snapshot} />
        </>
      )}
      <a href={linkTo.new(game.name)}>Start another match</a>
    </div>
  );
}
