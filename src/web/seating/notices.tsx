import type { JSX } from "preact";
import type { Problem } from "../../client/index.js";
import { Title } from "../parts/title.js";
import { linkTo } from "../route.js";
import type { SavedSeat } from "../saved/saved-seats.js";

/** Why a seat cannot be had, by the problem's code: a title, and what can be done. */
const REFUSALS: Readonly<Record<string, readonly [string, string]>> = {
  WrongInvitation: [
    "This invitation does not work",
    "The link may have been cut short, or replaced by a newer one. Ask for it again.",
  ],
  InvitationSpent: [
    "This invitation has been used",
    "If that was you, open it in the browser that you joined with.",
  ],
  NoOpenSeat: ["Somebody was quicker", "The seat has been taken. The lobby may have another."],
  MatchOver: ["This match is over", "It has ended or been called off, so nobody can join it."],
};

export function isRefusal(problem: Problem | undefined): problem is Problem {
  return problem !== undefined && problem.code in REFUSALS;
}

interface RefusedProps {
  readonly code: string;
  readonly id: string;
  readonly own?: SavedSeat;
}

export function Refused({ code, id, own }: RefusedProps): JSX.Element {
  const [title, advice] = REFUSALS[code]!;
  return (
    <section class="tw-card tw-sheet">
      <Title>{title}</Title>
      <p>{own ? "It is for a match of yours." : advice}</p>
      <div class="tw-actions">
        <a class="tw-button tw-primary" href={own ? linkTo.match(own) : linkTo.home}>
          {own ? "Go to your match" : "See the games"}
        </a>
        {own === undefined && (
          <a class="tw-button" href={linkTo.match({ id, seat: "spectator" })}>
            Just watch
          </a>
        )}
      </div>
    </section>
  );
}

/** Keeps a player from taking a friend's seat by mistake. */
export function OwnLink({ own, onInsist }: { own: SavedSeat; onInsist: () => void }): JSX.Element {
  return (
    <section class="tw-card tw-sheet">
      <Title>{own.invitations ? "This is your link" : "You have a seat in this match"}</Title>
      <p>
        {own.invitations
          ? "Send it to the friend that it is for."
          : "This link is for somebody else."}{" "}
        It works once, so joining here would take their seat.
      </p>
      <div class="tw-actions">
        <a class="tw-button tw-primary" href={linkTo.match(own)}>
          Go to your match
        </a>
        <button onClick={onInsist}>Take their seat here</button>
      </div>
    </section>
  );
}
