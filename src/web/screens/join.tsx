import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameInfo, Snapshot } from "../../client/index.js";
import { server } from "../connection.js";
import { NameField } from "../fields.js";
import { submitted } from "../input.js";
import { opened } from "../opened-match.js";
import { Alert, Loading, NoMatch, Title } from "../parts.js";
import { useAction, useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import { allKept, keep } from "../shelf.js";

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
  const { problem, run } = useAction();

  useLayoutEffect(() => {
    const known = allKept().find((kept) => kept.id === id && kept.invitation === invitation);
    if (known !== undefined) location.replace(linkTo.match(known));
  }, []);

  if (loaded === undefined) return <Loading />;
  if (!loaded.ok) return <NoMatch problem={loaded.error} />;
  const { game, kit, snapshot } = opened(games, match, loaded.value);
  const isFull = snapshot.seats.every(({ joined }) => joined);

  async function join(): ReturnType<typeof match.join> {
    const joined = await match.join(invitation, name);
    // The invitation is spent now, so the token is kept even if this screen has been left.
    if (joined.ok) keep(joined.value, { token: joined.value.token, invitation });
    return joined;
  }
  const enter = (place: Snapshot): void => location.replace(linkTo.match(place));

  return (
    <form class="card sheet" onSubmit={submitted(() => run(join, enter))}>
      <div class="picture" aria-hidden="true">
        <kit.Picture game={game} />
      </div>
      <Title>{isFull ? "This invitation has been used" : `You are invited to ${game.title}`}</Title>
      <p>{isFull ? "Every seat is taken, but you can watch." : game.summary}</p>
      {!isFull && <NameField onChange={setName} />}
      <Alert problem={problem} />
      <div class="actions">
        {!isFull && <button class="primary">Join the match</button>}
        <a class="button" href={linkTo.match(snapshot)}>
          Just watch
        </a>
      </div>
    </form>
  );
}
