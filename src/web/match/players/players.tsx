import type { JSX } from "preact";
import { count } from "../../../base/phrases.js";
import { nameOf } from "../../../board/index.js";
import type { Snapshot } from "../../../client/index.js";
import { subjectOf, writeScore } from "../ending/result.js";
import { isWaiting, isYou } from "../standing.js";
import { type ClocksProps, SeatClock } from "./clocks.js";
import "./players.css";

export function Players(props: ClocksProps): JSX.Element {
  const { snapshot } = props;
  const { seats, scores } = snapshot;
  return (
    <div class="tw-seating">
      <ul
        class="tw-players"
        aria-label="Players"
        aria-live={isWaiting(snapshot) ? "polite" : "off"}
      >
        {seats.map(({ left, standIn }, seat) => {
          const state = stateOf(snapshot, seat);
          return (
            <li key={seat}>
              <span class="tw-seat">{seat}</span>
              <span class="tw-player">
                <bdi>{nameOf(snapshot, seat)}</bdi>
                {isYou(snapshot, seat) && " (you)"}
                {left && (
                  <small>
                    {left === "time" ? "out of time" : "resigned"}
                    {standIn && "; a bot plays"}
                  </small>
                )}
              </span>
              <span class={`tw-badge tw-${state.replace(" ", "-")}`}>{state}</span>
              <SeatClock {...props} seat={seat} />
              {scores && (
                <b class="tw-points">
                  <span class="tw-unseen">score </span>
                  {writeScore(scores[seat]!)}
                </b>
              )}
            </li>
          );
        })}
      </ul>
      <Tally snapshot={snapshot} />
    </div>
  );
}

function stateOf(snapshot: Snapshot, seat: number): string {
  const { seats, toMove, outcomes } = snapshot;
  const { joined, open } = seats[seat]!;
  if (isWaiting(snapshot)) return joined ? "here" : open ? "open" : "invited";
  return outcomes?.[seat] ?? (seats.length > 1 && toMove.includes(seat) ? "to move" : "");
}

function Tally({ snapshot }: { snapshot: Snapshot }): JSX.Element | null {
  const { tally } = snapshot;
  if (!tally?.matches) return null;
  return (
    <p class="tw-note tw-tally">
      Wins after {count(tally.matches, "match", "matches")}
      <br />
      {tally.wins.map((wins, seat) => (
        <>
          {seat > 0 && " · "}
          <bdi>{subjectOf(snapshot, seat)}</bdi>:&nbsp;<b>{wins}</b>
        </>
      ))}
    </p>
  );
}
