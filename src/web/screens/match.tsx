import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Answer, GameInfo, Snapshot } from "../../client/index.js";
import type { Turn } from "../boards/kit.js";
import { single } from "../input.js";
import { useLiveMatch } from "../live-match.js";
import { opened, type OpenedMatch, useMatchClient } from "../opened-match.js";
import { Alert, Loading, NoMatch, Title } from "../parts.js";
import { useAction } from "../requests.js";
import { linkTo, type Place } from "../route.js";
import { keep, keptAt } from "../shelf.js";
import { listOf, nameOf } from "../words.js";
import { Ending } from "./ending.js";
import { type Hint, HintNote } from "./hint.js";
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
  useLayoutEffect(() => void (snapshot && keptAt(snapshot) && keep(snapshot)), [snapshot]);

  if (problem !== undefined) return <NoMatch problem={problem} />;
  if (snapshot === undefined) return <Loading />;
  const open = opened(games, match, snapshot);
  const isWaiting = snapshot.outcome === "playing" && snapshot.seats.some(({ joined }) => !joined);
  return isWaiting ? (
    <WaitingRoom {...open} />
  ) : (
    <Table {...open} before={before} onMove={receive} />
  );
}

interface TableProps extends OpenedMatch {
  readonly before: unknown;
  readonly onMove: (snapshot: Snapshot) => void;
}

function Table({ before, onMove, ...open }: TableProps): JSX.Element {
  const { game, kit, match, snapshot } = open;
  const { version, seat, toMove, outcome } = snapshot;
  const moving = useAction();
  const thinking = useAction();
  const [lastHint, setHint] = useState<Hint & { readonly version: number }>();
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
  const turn: Turn | undefined = isToMove
    ? {
        since: Math.max(calledAt, movedAt),
        isBusy: moving.isBusy,
        move: (move) => send(() => match.move(move, expected)),
        type: (text) => send(() => match.type(text, expected)),
      }
    : undefined;
  const askForHint = (): void =>
    turn &&
    thinking.run(
      () => match.hint(),
      (found) => setHint({ ...found, version }),
    );
  const hintButton = useRef<HTMLButtonElement>(null);
  function playHint(move: unknown): void {
    // The hint's own button goes with the move, and the focus would be lost with it.
    hintButton.current?.focus({ preventScroll: true });
    turn?.move(move);
  }
  const undo = (): void => send(() => match.undo(version));
  const options = keptAt(snapshot)?.options;
  const secret = seat === "spectator" && options !== undefined && kit.secret?.(options);

  return (
    <div class="table">
      <div class="heading">
        <Title>{game.title}</Title>
        <p role="status">{standing(snapshot)}</p>
      </div>
      <section class="card board" aria-label="The board">
        <kit.Board
          game={game}
          match={match}
          snapshot={snapshot}
          before={before}
          marked={hint?.move}
          turn={turn}
        />
        <Alert problem={moving.problem} />
      </section>
      {outcome === "playing" ? (
        <div class="beside">
          {seat !== "spectator" && (game.advice || game.undo) && (
            <div class="actions">
              {game.advice && (
                <button
                  ref={hintButton}
                  aria-disabled={!turn || thinking.isBusy}
                  onClick={askForHint}
                >
                  {thinking.isBusy ? "Thinking…" : "Hint"}
                </button>
              )}
              {game.undo && (
                <button
                  aria-disabled={!snapshot.canUndo}
                  onClick={single(() => snapshot.canUndo && undo())}
                >
                  Undo
                </button>
              )}
            </div>
          )}
          <HintNote
            kit={kit}
            view={snapshot.view}
            hint={hint}
            problem={thinking.problem}
            onPlay={playHint}
          />
          {snapshot.seats.length > 1 && <Players snapshot={snapshot} />}
          {secret && (
            <p class="note">
              Only you see this: you set <b>{secret}</b>.
            </p>
          )}
          <div class="rules">
            <h2>How to play</h2>
            <p>{game.summary}</p>
            {seat !== "spectator" && <p>{kit.howToPlay}</p>}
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
  if (seats.length === 1)
    return seat === "spectator" ? `You are watching ${seats[0]?.name ?? "the player"} live.` : "";
  if (toMove.some((each) => each === seat)) return "It is your turn.";
  return `${listOf(toMove.map((each) => nameOf(snapshot, each)))} ${toMove.length > 1 ? "are" : "is"} to move.`;
}
