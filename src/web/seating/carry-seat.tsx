import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Snapshot } from "../../client/index.js";
import { Copyable } from "../parts/copyable.js";
import { DeadEnd, Loading, NoMatch } from "../parts/parts.js";
import { server, sharedAddress } from "../requests/connection.js";
import { useAction, useLoaded } from "../requests/requests.js";
import { linkTo } from "../route.js";
import { savedSeat, saveSeat } from "../saved/saved-seats.js";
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

/** Saves the seat of such a link, and replaces the address, so that Back does not find the token. */
export function CarriedSeat({ id, token }: { id: string; token: string }): JSX.Element {
  const { problem, run } = useAction();
  const isReadable = /^[\w-]+$/.test(token);
  function enter(snapshot: Snapshot): void {
    saveSeat(snapshot, { token });
    location.replace(linkTo.match(snapshot));
  }
  useEffect(() => void (isReadable && run(() => server.match(id, token).snapshot(), enter)), []);

  if (!isReadable || problem?.code === "WrongToken")
    return (
      <DeadEnd title="This link opens no seat">
        It may have been cut short. Copy the whole of it again from your other device.
      </DeadEnd>
    );
  return problem === undefined ? <Loading /> : <NoMatch problem={problem} />;
}
