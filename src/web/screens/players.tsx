import type { JSX } from "preact";
import { nameOf } from "../../board/index.js";
import type { Snapshot } from "../../client/index.js";

export function Players({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const { seats, toMove, outcomes } = snapshot;
  const hasBegun = seats.every(({ joined }) => joined);

  function stateOf(seat: number): string {
    if (!hasBegun) return seats[seat]?.joined ? "here" : "invited";
    return outcomes?.[seat] ?? (toMove.includes(seat) ? "to move" : "");
  }

  return (
    <ul class="tw-players" aria-label="Players" aria-live={hasBegun ? "off" : "polite"}>
      {seats.map((_, seat) => (
        <li key={seat}>
          <span class="tw-seat">{seat}</span>
          <span>
            <bdi>{nameOf(snapshot, seat)}</bdi>
            {seat === snapshot.seat && " (you)"}
          </span>
          <span class={`tw-badge tw-${stateOf(seat).replace(" ", "-")}`}>{stateOf(seat)}</span>
        </li>
      ))}
    </ul>
  );
}
