import type { ComponentChildren, JSX } from "preact";
import type { Problem } from "../../client/index.js";
import { useAwaitingGame } from "../requests/games.js";
import { linkTo } from "../route.js";
import { WORDS } from "../wording/mode-words.js";
import { Title } from "./title.js";

/** A screen from which the only way on is home. */
export function DeadEnd({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="tw-card tw-sheet">
      <Title>{title}</Title>
      <p>{children}</p>
      <div class="tw-actions">
        <a class="tw-button tw-primary" href={linkTo.home}>
          See the games
        </a>
      </div>
    </section>
  );
}

/** Says why a match cannot be shown. */
export function NoMatch({ problem }: { problem: Problem }): JSX.Element {
  const lacksGame = problem.code === "NoSuchGame";
  useAwaitingGame(lacksGame);
  return problem.code === "NoSuchMatch" ? (
    <DeadEnd title="There is no such match">
      The link may have been cut short, or be for another {WORDS.host}.
    </DeadEnd>
  ) : (
    <DeadEnd title="This match cannot be shown">
      {problem.detail}
      {lacksGame && " The match is kept, and comes back here when its game does."}
    </DeadEnd>
  );
}

export function NoGame(): JSX.Element {
  useAwaitingGame(true);
  return <DeadEnd title="There is no such game">This {WORDS.host} does not host it.</DeadEnd>;
}
