import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../../../board/index.js";
import type { Snapshot } from "../../../client/index.js";
import { connectedTime, useIsConnected } from "../../requests/connection.js";
import { clockFace } from "./clock-face.js";
import "./clocks.css";

const LOW_SECONDS = 10;

export interface ClocksProps {
  readonly snapshot: Snapshot;
  /** The `connectedTime` of the snapshot. Without it, the clocks stand still. */
  readonly receivedAt?: number;
}

/** A seat's time, if it is on the clock. A screen reader reads a timer only when asked to. */
export function SeatClock({
  snapshot,
  receivedAt,
  seat,
}: ClocksProps & { seat: number }): JSX.Element | null {
  const isConnected = useIsConnected();
  const isRunning = receivedAt !== undefined && snapshot.clock?.running.includes(seat) === true;
  const spent = isRunning ? (connectedTime() - receivedAt) / 1000 : 0;
  const left = (snapshot.clock?.left[seat] ?? 0) - spent;

  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!isRunning || !isConnected || left <= 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), 1000 * (left % 1 || 1));
    return () => clearTimeout(timer);
  });

  if (!isTimed(snapshot, seat)) return null;
  const look = !isRunning || !isConnected ? "" : left > LOW_SECONDS ? "tw-running" : "tw-low";
  return (
    <span class={`tw-clock ${look}`} role="timer">
      {clockFace(left)}
    </span>
  );
}

/** The clocks again, for a phone, where the list of players is out of sight below the board. */
export function ClockStrip(props: ClocksProps): JSX.Element | null {
  const { snapshot } = props;
  const timed = [...snapshot.seats.keys()].filter((seat) => isTimed(snapshot, seat));
  if (timed.length === 0) return null;
  return (
    <div class="tw-clocks" aria-hidden="true">
      {timed.map((seat) => (
        <span key={seat}>
          <bdi>{seat === snapshot.seat ? "You" : nameOf(snapshot, seat)}</bdi>
          <SeatClock {...props} seat={seat} />
        </span>
      ))}
    </div>
  );
}

function isTimed({ clock, seats, outcome }: Snapshot, seat: number): boolean {
  return clock !== undefined && outcome === "playing" && !seats[seat]?.bot && !seats[seat]?.left;
}
