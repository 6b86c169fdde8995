import type { JSX } from "preact";
import { isLocal, sharedAddress } from "../connection.js";
import type { OpenedMatch } from "../opened-match.js";
import { Title } from "../parts.js";
import { useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import { savedSeat } from "../saved-seats.js";
import { SharedLink } from "../shared-link.js";
import { Players } from "./players.js";

export function WaitingRoom({
  game,
  snapshot,
}: Pick<OpenedMatch, "game" | "snapshot">): JSX.Element {
  const address = useLoaded(sharedAddress, []);
  const { id, seats } = snapshot;
  const open = savedSeat(snapshot)?.invitations?.filter(({ seat }) => !seats[seat]?.joined) ?? [];
  const isSolo = seats.length === 1;
  return (
    <section class="tw-card tw-sheet">
      <Title>{`${game.title}: waiting for ${isSolo ? "your friend" : "players"}`}</Title>
      <p>
        {open.length > 0 && "A link lets one person in, once. "}
        The match begins here when {isSolo ? "they have" : "everyone has"} joined.
      </p>
      {!isSolo && <Players snapshot={snapshot} />}
      {address &&
        open.map(({ seat, invitation }) => (
          <SharedLink
            key={seat}
            label={isSolo ? "Send this link" : `The link for seat ${seat}`}
            link={new URL(linkTo.join(id, invitation), address).href}
          />
        ))}
      {address && isLocal(address) && open.length > 0 && (
        <p class="tw-note">
          These addresses work on this computer only. For your whole network, start the server with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}
