import { Fragment, type JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { useLoaded } from "../hooks/task.js";
import { Loading } from "../parts/loading.js";
import { FAILED, loadBoard, type OwnBoard } from "./load.js";

interface WithBoardProps {
  readonly game: string;
  readonly children: (board: OwnBoard) => JSX.Element;
}

/** Loads a game's own board for a screen. If the board throws, the screen is drawn anew without it. */
export function WithBoard({ game, children }: WithBoardProps): JSX.Element {
  const loaded = useLoaded(() => loadBoard(game), [game]);
  const [hasThrown, setHasThrown] = useState(false);
  const { folder, stylesheet } = (hasThrown ? undefined : loaded) ?? {};

  // What the board throws when the page calls it.
  useErrorBoundary((thrown: unknown) => {
    reportError(thrown);
    setHasThrown(true);
  });

  // What it throws in its own listeners, timers and promises. The browser logs those itself.
  useLayoutEffect(() => {
    if (folder === undefined) return;
    const stop = new AbortController();
    const blame = (place: unknown): void =>
      void (String(place).includes(folder) && setHasThrown(true));
    addEventListener("error", ({ filename }) => blame(filename), { signal: stop.signal });
    addEventListener("unhandledrejection", ({ reason }) => blame(reason?.stack), {
      signal: stop.signal,
    });
    return () => stop.abort();
  }, [folder]);

  if (loaded === undefined) return <Loading />;
  return (
    <Fragment key={String(hasThrown)}>
      {stylesheet && <Applied stylesheet={stylesheet} />}
      <Guarded board={hasThrown ? FAILED : loaded.board}>{children}</Guarded>
    </Fragment>
  );
}

/** It stands before the screen, so that the styles apply before a board measures itself. */
function Applied({ stylesheet }: { stylesheet: HTMLLinkElement }): null {
  useLayoutEffect(() => {
    stylesheet.media = "all";
    return () => void (stylesheet.media = "not all");
  }, [stylesheet]);
  return null;
}

/** A boundary catches only what the components inside it throw. */
function Guarded({
  board,
  children,
}: { board: OwnBoard } & Pick<WithBoardProps, "children">): JSX.Element {
  return children(board);
}
