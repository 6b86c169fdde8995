import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { singleClick } from "../../board/index.js";
import type { Answer, Invitation } from "../../client/index.js";
import { useAction } from "../hooks/action.js";
import { useLoaded } from "../hooks/task.js";
import type { OpenedMatch } from "../match/opened-match.js";
import { Alert } from "../parts/alert.js";
import { Copyable } from "../parts/copyable.js";
import { isLocal, sharedAddress } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { amendSeat, savedSeat } from "../saved/saved-seats.js";

type InvitationsProps = Pick<OpenedMatch, "match" | "snapshot">;

/** A link for each invited seat that is still empty. Only the creator, who did not have to join, has them. */
export function Invitations({ match, snapshot }: InvitationsProps): JSX.Element | null {
  const address = useLoaded(sharedAddress, []);
  const log = useLoaded(() => match.log(0), []);
  const isCreator =
    log?.ok && !log.value.items.some(({ type, seat }) => type === "join" && seat === snapshot.seat);
  const invited = snapshot.seats.flatMap(({ joined, open }, seat) =>
    joined || open ? [] : [seat],
  );
  if (!isCreator || address === undefined || invited.length === 0) return null;
  return (
    <>
      {invited.map((seat) => (
        <SeatLink key={seat} {...{ match, snapshot, seat, address }} />
      ))}
      <p class="tw-note">
        A link lets one person in, once. A new one replaces the old.{" "}
        {isLocal(address) && (
          <>
            These addresses work on this computer only. For your whole network, start the server
            with <code>--host 0.0.0.0</code>.
          </>
        )}
      </p>
    </>
  );
}

interface SeatLinkProps extends InvitationsProps {
  readonly seat: number;
  readonly address: URL;
}

function SeatLink({ match, snapshot, seat, address }: SeatLinkProps): JSX.Element {
  const { problem, run } = useAction();
  const [isRenewed, setIsRenewed] = useState(false);
  const saved = (): readonly Invitation[] => savedSeat(snapshot)?.invitations ?? [];
  const invitation = saved().find((each) => each.seat === seat)?.invitation;

  // Another device may have replaced it, and the stream then sends a snapshot.
  async function findReplaced(): Promise<string | undefined> {
    const checked = invitation === undefined ? undefined : await match.checkInvitation(invitation);
    return checked?.ok === false && checked.error.code === "WrongInvitation"
      ? invitation
      : undefined;
  }
  const replaced = useLoaded(findReplaced, [snapshot]);
  const isGood = invitation !== undefined && invitation !== replaced;

  // The old link is dead once this is answered, so the new one is kept even if the screen has been left.
  async function reinvite(): Answer<Invitation> {
    const issued = await match.reinvite(
      seat,
      snapshot.seat === "spectator" ? invitation : undefined,
    );
    const others = saved().filter((each) => each.seat !== seat);
    if (issued.ok) amendSeat(snapshot, { invitations: [...others, issued.value] });
    return issued;
  }

  const isSolo = snapshot.seats.length === 1;
  return (
    <div class="tw-seat-link">
      {isGood ? (
        <Copyable
          key={invitation}
          label={isSolo ? "Send this link" : `The link for seat ${seat}`}
          text={new URL(linkTo.join(snapshot.id, invitation), address).href}
        />
      ) : (
        <p>The link for seat {seat} was made on another device.</p>
      )}
      <button
        class={isGood ? "tw-quiet" : undefined}
        onClick={singleClick(() => run(reinvite, () => setIsRenewed(true)))}
      >
        {isSolo ? "Make a new link" : `Make a new link for seat ${seat}`}
      </button>
      <small role="status">
        {isRenewed && isGood && "This link is new, and the old one no longer works."}
      </small>
      <Alert problem={problem} />
    </div>
  );
}
