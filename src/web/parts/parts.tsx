import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../client/index.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { useAwaitingGame } from "../requests/games.js";
import { linkTo } from "../route.js";
import { withLabels } from "../wording/refusals.js";

/** A screen's heading. It takes the focus, so that a screen reader begins there. */
export function Title({
  children,
  tab = `${children} · Turnwise`,
}: {
  children: string;
  tab?: string;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  useLayoutEffect(() => void (document.title = tab), [tab]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

/** It is there while empty too, or a screen reader would not notice it fill. */
export function Alert({ problem }: { problem?: Pick<Problem, "detail"> }): JSX.Element {
  return (
    <p class="tw-alert" role="alert">
      {problem && withLabels(problem.detail)}
    </p>
  );
}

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
      The link may have been cut short, or be for another server.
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
  return (
    <DeadEnd title="There is no such game">
      This {IS_ONE_DEVICE ? "site" : "server"} does not host it.
    </DeadEnd>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="tw-loading" role="status">
      Loading…
    </p>
  );
}
