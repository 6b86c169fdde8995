import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { listOf } from "../../base/phrases.js";
import { nameOf, singleClick } from "../../board/index.js";
import type { Answer, GameInfo, Snapshot } from "../../client/index.js";
import type { WrittenHint } from "../../host/engine/engine.js";
import { useLiveMatch } from "../live-match.js";
import { type Controls, MatchBoard } from "../match-board.js";
import { gameOf, type OpenedMatch, useMatchClient } from "../opened-match.js";
import { WithBoard } from "../own-board/with-board.js";
import { Alert, Loading, NoMatch, Title } from "../parts.js";
import { useAction } from "../requests.js";
import { linkTo, type Place } from "../route.js";
import { saveSeat, savedSeat } from "../saved-seats.js";
import { Ending } from "./ending.js";
import { HintNote } from "./hint.js";
import { Players } from "./players.js";
import { WaitingRoom } from "./waiting-room.js";
import "./match.css";

export function MatchScreen({
  games,
  place,
}: {
  games: readonly GameInfo[];
  place: Place;
}): JSX.Element {
  const match = useMatchClient(place);
  const [{ snapshot, before, problem }, receive] = useLiveMatch(match);
  useLayoutEffect(() => void (snapshot && savedSeat(snapshot) && saveSeat(snapshot)), [snapshot]);

  if (problem !== undefined) return <NoMatch problem={problem} />;
  if (snapshot === undefined) return <Loading />;
  const game = gameOf(games, snapshot);
  const isWaiting = snapshot.outcome === "playing" && snapshot.seats.some(({ joined }) => !joined);
  if (isWaiting) return <WaitingRoom game={game} snapshot={snapshot} />;
  return (
    <WithBoard game={game.name}>
      {(board) => <Play {...{ game, board, match, snapshot, before }} onMove={receive} />}
    </WithBoard>
  );
}

interface PlayProps extends OpenedMatch {
  readonly before: unknown;
  readonly onMove: (snapshot: Snapshot) => void;
}

function Play({ before, onMove, ...open }: PlayProps): JSX.Element {
  const { game, board, match, snapshot } = open;
  const { version, seat, toMove, outcome } = snapshot;
  const moving = useAction();
  const thinking = useAction();
  const [lastHint, setHint] = useState<WrittenHint & { readonly version: number }>();
  const hint = lastHint?.version === version ? lastHint : undefined;
  useLayoutEffect(thinking.dismiss, [version]);

  // Where several seats move at once, another's move does not make this one stale.
  const expected = toMove.length > 1 ? undefined : version;
  const isToMove = toMove.some((each) => each === seat);
  const calledAt = useMemo(() => version, [isToMove]);
  const [movedAt, setMovedAt] = useState(0);
  const send = (call: () => Answer<Snapshot>): void =>
    moving.run(call, (moved) => {
      setMovedAt(moved.version);
      onMove(moved);
    });
  const controls: Controls | undefined = isToMove
    ? {
        since: Math.max(calledAt, movedAt),
        isBusy: moving.isBusy,
        move: (move) => send(() => match.move(move, expected)),
        type: (text) => send(() => match.type(text, expected)),
      }
    : undefined;
  const askForHint = (): void =>
    controls &&
    thinking.run(
      () => match.hint(),
      (found) => setHint({ ...found, version }),
    );
  const hintButton = useRef<HTMLButtonElement>(null);
  function playHint(move: unknown): void {
    // The hint's own button goes with the move, and the focus would be lost with it.
    hintButton.current?.focus({ preventScroll: true });
    controls?.move(move);
  }
  const undo = (): void => send(() => match.undo(version));
  const options = savedSeat(snapshot)?.options;
  const secret = seat === "spectator" && options !== undefined && board.describeSecret?.(options);

  return (
    <div class="tw-table">
      <div class="tw-heading">
        <Title>{game.title}</Title>
        <p role="status">{standing(snapshot)}</p>
      </div>
      <section class="tw-card tw-board" aria-label="The board">
        <MatchBoard {...open} seenBefore={before} marked={hint?.move} controls={controls} />
        <Alert problem={moving.problem} />
      </section>
      {outcome === "playing" ? (
        <div class="tw-beside">
          {seat !== "spectator" && (game.advice || game.undo) && (
            <div class="tw-actions">
              {game.advice && (
                <button
                  ref={hintButton}
                  aria-disabled={!controls || thinking.isBusy}
                  onClick={askForHint}
                >
                  {thinking.isBusy ? "Thinking…" : "Hint"}
                </button>
              )}
              {game.undo && (
                <button
                  aria-disabled={!snapshot.canUndo}
                  onClick={singleClick(() => snapshot.canUndo && undo())}
                >
                  Undo
                </button>
              )}
            </div>
          )}
          <HintNote
            board={board}
            view={snapshot.view}
            hint={hint}
            problem={thinking.problem}
            onPlay={playHint}
          />
          {snapshot.seats.length > 1 && <Players snapshot={snapshot} />}
          {secret && (
            <p class="tw-note">
              Only you see this: you set <b>{secret}</b>.
            </p>
          )}
          <div class="tw-rules">
            <h2>How to play</h2>
            <p>{game.summary}</p>
            {seat !== "spectator" && <p>{board.howToPlay}</p>}
            <a href={linkTo.new(game.name)}>Start another match</a>
          </div>
        </div>
      ) : (
        <Ending {...open} />
      )}
    </div>
  );
}

function standing(snapshot: Snapshot): string {
  const { seat, seats, toMove, outcome } = snapshot;
  if (outcome !== "playing") return "";
  if (snapshot.botsStopped) return "This match went on for so long that the bots have stopped.";
  if (seats.length === 1)
    return seat === "spectator" ? `You are watching ${seats[0]?.name ?? "the player"} live.` : "";
  if (toMove.some((each) => each === seat)) return "It is your turn.";
  return `${listOf(
    toMove.map((each) => nameOf(snapshot, each)),
    "and",
  )} ${toMove.length > 1 ? "are" : "is"} to move.`;
}
