import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { BoardProps, Mount } from "../../board/index.js";
import type { Answer, Snapshot } from "../../client/index.js";
import { useLoaded } from "../hooks/task.js";
import type { OpenedMatch } from "../match/opened-match.js";
import { isUndo } from "../match/standing.js";
import { lazily } from "../parts/lazily.js";
import { useIsConnected } from "../requests/connection.js";
import { savedSeat, saveSeat } from "../saved/saved-seats.js";
import { Island, useStable } from "./island.js";
import type { OwnBoard } from "./load.js";

const GenericBoard = lazily(async () => (await import("../generic/board.js")).GenericBoard);

/** How the viewer makes a move. One that is sent while another is under way is dropped. */
export interface Controls {
  /** The version at which the turn began. It lasts through moves that others make at the same time. */
  readonly since: number;
  readonly isBusy: boolean;
  readonly move: (move: unknown) => void;
  readonly type: (text: string) => void;
  /** Says that the move is being changed, so that a refusal of it no longer applies. */
  readonly edit?: () => void;
}

export interface MatchBoardProps extends OpenedMatch {
  /** The snapshot one version ago, if this page saw it. */
  readonly seenBefore?: Snapshot;
  /** How many undos in a row this page saw lead to the snapshot. */
  readonly seenUndos?: number;
  /** A move to point out. */
  readonly marked?: unknown;
  /** Absent where the viewer is not to move. */
  readonly controls?: Controls;
}

/** A position, on the game's own board if it has one that works. */
export function MatchBoard(props: MatchBoardProps): JSX.Element {
  const { mount, hasFailed } = props.board;
  if (mount) return <MountedBoard {...props} mount={mount} />;
  return (
    <>
      {hasFailed && (
        <p class="tw-note" role="status">
          This game’s own board has failed, so here is a plain one. The match is unharmed.
        </p>
      )}
      <GenericBoard {...props} />
    </>
  );
}

interface ShownMoveProps {
  readonly board: OwnBoard;
  readonly move: unknown;
  readonly text: string;
  readonly view: unknown;
}

/** A move in a hint or a review. */
export function Move({ board: { mountMove }, move, text, view }: ShownMoveProps): JSX.Element {
  // JSON has no spaces, and would otherwise be broken within a word.
  if (mountMove === undefined)
    return <b>{text.split(/(?<=,)(?=")/).map((part) => [part, <wbr />])}</b>;
  return <Island tag="span" mount={mountMove} props={{ move, text, view }} />;
}

function MountedBoard(props: MatchBoardProps & { mount: Mount<BoardProps> }): JSX.Element {
  const { mount, board, match, snapshot, seenBefore, seenUndos = 0, marked, controls } = props;
  const { view, version } = snapshot;
  const fetched = useAt(seenBefore || version === 0 ? undefined : version - 1, (at) =>
    match.snapshot(at),
  );
  const earlier = seenBefore ?? fetched;
  // A board would take a resignation, which leaves the view as it was, for an undo or an idle move.
  const before = earlier && !isResignation(earlier, snapshot) ? earlier : undefined;
  const listed = useAt(controls && board.needsMoves ? version : undefined, (at) => match.board(at));
  const moves = useMemo(() => listed?.moves.map(({ move }) => move), [listed]);
  const play = useStable((move: unknown) => controls?.move(move));
  const [draft, saveDraft] = useDraft(snapshot, controls?.edit);

  const boardProps: BoardProps = {
    view,
    snapshot,
    firstView: board.needsFirstView ? props.firstView : undefined,
    before: before?.view,
    isLive: before !== undefined && before === seenBefore,
    undos: before && isUndo(before, snapshot) ? Math.max(1, seenUndos) : 0,
    marked,
    play: controls && (moves || !board.needsMoves) ? play : undefined,
    moves,
    isBusy: controls?.isBusy ?? false,
    isConnected: useIsConnected(),
    draft: controls && draft,
    saveDraft,
  };
  return <Island tag="div" mount={mount} props={boardProps} />;
}

function isResignation(before: Snapshot, after: Snapshot): boolean {
  return after.calledOff ?? after.seats.some(({ left }, seat) => left !== before.seats[seat]?.left);
}

/** What `load` gives for this version, once it has come. Without a version, nothing is asked. */
function useAt<Value extends { readonly version: number }>(
  version: number | undefined,
  load: (version: number) => Answer<Value>,
): Value | undefined {
  const answer = useLoaded(() => (version === undefined ? undefined : load(version)), [version]);
  return answer?.ok && answer.value.version === version ? answer.value : undefined;
}

/** A half-made move belongs to the version at which it was begun. */
function useDraft(snapshot: Snapshot, onChange?: () => void): [unknown, (value: unknown) => void] {
  const [draft, setDraft] = useState(() => savedSeat(snapshot)?.draft);
  const current = draft?.version === snapshot.version ? draft.value : undefined;
  const save = useStable((value: unknown) => {
    if (JSON.stringify(value) !== JSON.stringify(current)) onChange?.();
    const next = { version: snapshot.version, value };
    setDraft(next);
    if (savedSeat(snapshot)) saveSeat(snapshot, { draft: next });
  });
  return [current, save];
}
