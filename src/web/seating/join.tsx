import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { err, ok } from "../../base/result.js";
import { submitted } from "../../board/index.js";
import type { Answer, GameInfo, InvitationInfo, Problem, Snapshot } from "../../client/index.js";
import { useAction } from "../hooks/action.js";
import { useLoaded } from "../hooks/task.js";
import { gameOf } from "../match/opened-match.js";
import { Alert } from "../parts/alert.js";
import { NoMatch } from "../parts/dead-ends.js";
import { Loading } from "../parts/loading.js";
import { Picture } from "../parts/picture.js";
import { Title } from "../parts/title.js";
import { server } from "../requests/connection.js";
import { linkTo, type Place } from "../route.js";
import { type SavedSeat, sidesOf } from "../saved/saved-seats.js";
import { isPending, join, type Offer } from "./joining.js";
import { NameField, OwnNameField, rememberedName } from "./name-field.js";
import { isRefusal, OwnLink, Refused } from "./notices.js";
import { TermsList } from "./terms-list.js";

interface JoinProps {
  readonly games: readonly GameInfo[];
  readonly offer: Offer;
}

/** It waits for a click, so that merely opening the link does not spend it. */
export function Join({ games, offer }: JoinProps): JSX.Element {
  const { id, invitation } = offer;
  const [sides] = useState(() => sidesOf(id));
  const taken = sides.find((side) => side.token && (!invitation || side.invitation === invitation));
  // The click came on another screen, or this one was reloaded before the answer.
  const [isResumed] = useState(() => taken === undefined && isPending(offer));
  const { problem, run } = useAction();
  const send = (name?: string): void => run(() => join(offer, name), enter);
  useLayoutEffect(() => {
    if (taken !== undefined) enter(taken);
    else if (isResumed) send();
  }, []);

  const isLeaving = taken !== undefined || (isResumed && problem === undefined);
  const loaded = useLoaded(() => (isLeaving ? undefined : lookAt(offer)), [isLeaving]);
  const [own] = sides;
  const [isInsisting, setIsInsisting] = useState(false);

  const refusal = [problem, loaded?.ok ? undefined : loaded?.error].find(isRefusal);
  if (refusal !== undefined) return <Refused code={refusal.code} id={id} own={own} />;
  if (loaded === undefined) return <Loading />;
  if (!loaded.ok) return <NoMatch problem={loaded.error} />;
  if (own !== undefined && !isInsisting)
    return <OwnLink own={own} onInsist={() => setIsInsisting(true)} />;
  const game = gameOf(games, loaded.value.snapshot);
  return <JoinForm {...loaded.value} {...{ game, offer, own, problem }} onJoin={send} />;
}

function enter(place: Place): void {
  location.replace(linkTo.match(place));
}

interface Offered extends Pick<InvitationInfo, "from"> {
  readonly snapshot: Snapshot;
}

/** Finds out what joining would, without joining. */
async function lookAt({ id, invitation }: Offer): Answer<Offered> {
  const match = server.match(id);
  const [seen, checked] = await Promise.all([
    match.snapshot(),
    invitation ? match.checkInvitation(invitation) : undefined,
  ]);
  if (!seen.ok) return seen;
  const snapshot = seen.value;
  if (checked) return checked.ok ? ok({ snapshot, from: checked.value.from }) : checked;
  const refuse = (code: string): Awaited<Answer<Offered>> =>
    err({ status: 0, code, title: code, detail: "" });
  if (invitation === "") return refuse("WrongInvitation");
  if (snapshot.outcome !== "playing") return refuse("MatchOver");
  return snapshot.seats.some(({ open }) => open) ? ok({ snapshot }) : refuse("NoOpenSeat");
}

interface FormProps extends Offered {
  readonly game: GameInfo;
  readonly offer: Offer;
  /** The side that this browser has already. Whoever joins beside it is somebody else. */
  readonly own?: SavedSeat;
  readonly problem?: Problem;
  readonly onJoin: (name: string | undefined) => void;
}

function JoinForm({ game, offer, snapshot, from, own, problem, onJoin }: FormProps): JSX.Element {
  const [otherName, setOtherName] = useState<string>();
  return (
    <form
      class="tw-card tw-sheet"
      onSubmit={submitted(() => onJoin(own ? otherName : rememberedName()))}
    >
      <Picture game={game} />
      <Title>{offer.invitation ? `You are invited to ${game.title}` : `Join ${game.title}`}</Title>
      <p>{game.summary}</p>
      {from !== undefined && (
        <p>
          This invitation is from{" "}
          <b>
            <bdi>{from}</bdi>
          </b>
          .
        </p>
      )}
      <TermsList game={game} snapshot={snapshot} />
      {own ? <NameField initial={undefined} onChange={setOtherName} /> : <OwnNameField />}
      <Alert problem={problem} />
      <div class="tw-actions">
        <button class="tw-primary">Join the match</button>
        <a class="tw-button" href={linkTo.match(own ?? snapshot)}>
          {own ? "Go to your match" : "Just watch"}
        </a>
      </div>
    </form>
  );
}
