import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listOf } from "../../base/phrases.js";
import { nameOf, submitted } from "../../board/index.js";
import type { MatchClient, Problem, Snapshot } from "../../client/index.js";
import { useAction } from "../hooks/action.js";
import { repeat } from "../hooks/polling.js";
import { useTask } from "../hooks/task.js";
import type { OpenedMatch } from "../match/opened-match.js";
import { Players } from "../match/players/players.js";
import { SoundSwitch } from "../match/sound.js";
import { Alert } from "../parts/alert.js";
import { Confirm } from "../parts/confirm.js";
import { Title } from "../parts/title.js";
import { server } from "../requests/connection.js";
import { type SavedSeat, savedSeat, saveSeat } from "../saved/saved-seats.js";
import { CarrySeat } from "./carry-seat.js";
import { Invitations } from "./invitations.js";
import { takeOpenSeat } from "./joining.js";
import { OwnNameField, rememberedName } from "./name-field.js";
import { TermsList } from "./terms-list.js";
import "./waiting-room.css";

const RELIST_MS = 50_000;

export function WaitingRoom({
  game,
  snapshot,
}: Pick<OpenedMatch, "game" | "snapshot">): JSX.Element {
  const { id, seats, tally } = snapshot;
  const saved = savedSeat(snapshot);
  const match = server.match(id, saved?.token);
  const isSolo = seats.length === 1;
  const isRematch = tally !== undefined;
  const hasOpenSeat = seats.some(({ open }) => open);
  const isHere = snapshot.seat !== "spectator" && seats[snapshot.seat]?.joined;
  return (
    <section class="tw-card tw-sheet">
      <Title>{`${game.title}: waiting for ${isSolo && saved ? "your friend" : "players"}`}</Title>
      <p>
        {isRematch
          ? `${describeAbsent(snapshot)} No clock runs until everyone is here.`
          : `The match begins here when ${isSolo ? "they have" : "everyone has"} joined.`}
      </p>
      <TermsList game={game} snapshot={snapshot} />
      {!isSolo && <Players snapshot={snapshot} />}
      {hasOpenSeat && (isHere ? <Listing match={match} /> : <OpenSeat id={id} />)}
      {saved && !isRematch && <Invitations match={match} snapshot={snapshot} />}
      {saved && (
        <WaitingActions match={match} snapshot={snapshot} saved={saved} mustJoin={!isHere} />
      )}
      {isHere && !isSolo && <SoundSwitch />}
      {isHere && <CarrySeat snapshot={snapshot} />}
    </section>
  );
}

function describeAbsent(snapshot: Snapshot): string {
  const absent = snapshot.seats.flatMap(({ joined }, seat) => (joined ? [] : [seat]));
  if (absent.some((seat) => seat === snapshot.seat)) return "You have been offered a rematch.";
  const names = absent.map((seat) => nameOf(snapshot, seat));
  return `${listOf(names, "and")} ${names.length > 1 ? "have" : "has"} yet to come to the rematch.`;
}

/** Keeps the match in the lobby, also from a hidden tab, whose player is still waiting. */
function Listing({ match }: { match: MatchClient }): JSX.Element {
  const [problem, setProblem] = useState<Problem>();
  async function relist(): Promise<number> {
    const listed = await match.relist();
    setProblem(listed.ok ? undefined : listed.error);
    return RELIST_MS;
  }
  useTask((signal) => repeat(relist, signal), []);
  if (problem !== undefined) return <Alert problem={problem} />;
  return (
    <p>
      This match is in the lobby, where anyone can join it. It stays there while this page is open.
    </p>
  );
}

function OpenSeat({ id }: { id: string }): JSX.Element {
  return (
    <form class="tw-open-seat" onSubmit={submitted(() => takeOpenSeat(id, rememberedName()))}>
      <OwnNameField />
      <button class="tw-primary">Take the open seat</button>
    </form>
  );
}

interface WaitingActionsProps extends Pick<OpenedMatch, "match" | "snapshot"> {
  readonly saved: SavedSeat;
  readonly mustJoin: boolean;
}

/** The match's stream shows what comes of these. */
function WaitingActions({ match, snapshot, saved, mustJoin }: WaitingActionsProps): JSX.Element {
  const { token, rematchOf } = saved;
  const { problem, run } = useAction();

  function callOff(): void {
    // A creator without a seat has no token, and shows an invitation instead.
    const unused = savedSeat(snapshot)?.invitations?.findLast(
      ({ seat }) => !snapshot.seats[seat]?.joined,
    );
    run(() => match.callOff(token === undefined ? unused?.invitation : undefined), saveSeat);
  }

  return (
    <>
      <Alert problem={problem} />
      <div class="tw-actions">
        {mustJoin && rematchOf !== undefined && (
          <button
            class="tw-primary"
            onClick={() => run(() => server.match(rematchOf, token).rematch(), saveSeat)}
          >
            Join the rematch
          </button>
        )}
        <Confirm
          action="Call the match off"
          consequence="Nobody wins or loses, and nobody can join it any more."
          otherwise="Keep waiting"
          onConfirm={callOff}
        />
      </div>
    </>
  );
}
