import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../client/index.js";
import { useLoaded } from "../hooks/task.js";
import { Copyable } from "../parts/copyable.js";
import { sharedAddress } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { savedSeat } from "../saved/saved-seats.js";
import "./carry-seat.css";

/** Gives a link that opens this seat elsewhere. The token is in the page only while it is shown. */
export function CarrySeat({ snapshot }: { snapshot: Snapshot }): JSX.Element | null {
  const [isOpen, setIsOpen] = useState(false);
  const address = useLoaded(sharedAddress, []);
  const token = savedSeat(snapshot)?.token;
  if (token === undefined) return null;
  return (
    <details class="tw-carry" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Play on another device</summary>
      <p>Keep this link to yourself: whoever opens it can play as you.</p>
      {isOpen && address && (
        <Copyable
          label="Your private link"
          text={new URL(linkTo.seat(snapshot.id, token), address).href}
        />
      )}
    </details>
  );
}
