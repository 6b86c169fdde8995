import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { submitted } from "../../board/index.js";
import { type GameInfo, newKey, type Snapshot } from "../../client/index.js";
import { server } from "../connection.js";
import { NameField } from "../name-field.js";
import { gameOf } from "../opened-match.js";
import { Alert, Loading, NoMatch, Title } from "../parts.js";
import { Picture } from "../picture.js";
import { useAction, useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import {
  forgetPendingJoin,
  pendingJoin,
  savedSeats,
  savePendingJoin,
  saveSeat,
} from "../saved-seats.js";

interface JoinProps {
  readonly games: readonly GameInfo[];
  readonly id: string;
  readonly invitation: string;
}

/** It waits for a click, so that merely opening the link does not spend it. */
export function Join({ games, id, invitation }: JoinProps): JSX.Element {
  const match = server.match(id);
  const loaded = useLoaded(() => match.snapshot(), []);
  const [name, setName] = useState<string>();
  const { problem, isBusy, run } = useAction();

  async function join(): ReturnType<typeof match.join> {
    const sent = pendingJoin(invitation) ?? { key: newKey(), name };
    savePendingJoin(invitation, sent);
    const joined = await match.join(invitation, sent.name, sent.key);
    // The invitation is spent now, so the token is kept even if this screen has been left.
    if (joined.ok) saveSeat(joined.value, { token: joined.value.token, invitation });
    if (joined.ok || (joined.error.status >= 400 && joined.error.status < 500))
      forgetPendingJoin(invitation);
    return joined;
  }
  const enter = (place: Snapshot): void => location.replace(linkTo.match(place));

  useLayoutEffect(() => {
    const known = savedSeats().find((saved) => saved.id === id && saved.invitation === invitation);
    if (known !== undefined) location.replace(linkTo.match(known));
    // The page was closed or reloaded before the answer came.
    else if (pendingJoin(invitation) !== undefined) run(join, enter);
  }, []);

  if (loaded === undefined) return <Loading />;
  if (!loaded.ok) return <NoMatch problem={loaded.error} />;
  const snapshot = loaded.value;
  const game = gameOf(games, snapshot);
  const isFull = !isBusy && snapshot.seats.every(({ joined }) => joined);

  return (
    <form class="tw-card tw-sheet" onSubmit={submitted(() => run(join, enter))}>
      <Picture game={game} />
      <Title>{isFull ? "This invitation has been used" : `You are invited to ${game.title}`}</Title>
      <p>{isFull ? "Every seat is taken, but you can watch." : game.summary}</p>
      {!isFull && <NameField onChange={setName} />}
      <Alert problem={problem} />
      <div class="tw-actions">
        {!isFull && <button class="tw-primary">Join the match</button>}
        <a class="tw-button" href={linkTo.match(snapshot)}>
          Just watch
        </a>
      </div>
    </form>
  );
}
