import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { singleClick } from "../../board/index.js";
import type { Problem } from "../../client/index.js";
import type { WrittenHint } from "../../host/engine/engine.js";
import { Move } from "../match-board.js";
import type { OwnBoard } from "../own-board/load.js";

interface HintProps {
  readonly board: OwnBoard;
  readonly view: unknown;
  readonly hint?: WrittenHint;
  /** Why there is none, such as that the goal is out of reach. */
  readonly problem?: Problem;
  readonly onPlay: (move: unknown) => void;
}

export function HintNote({ board, view, hint, problem, onPlay }: HintProps): JSX.Element {
  // On a narrow screen it is below the board.
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hint ?? problem) note.current?.scrollIntoView({ block: "nearest" });
  }, [hint, problem]);
  return (
    <div class="tw-hint" role="status" ref={note}>
      {problem && <p>{problem.detail}</p>}
      {hint && (
        <>
          <p>
            Try <Move board={board} move={hint.move} text={hint.text} view={view} />
          </p>
          <p>
            It {hint.reason}.{hint.exact ? "" : " This is an estimate."}
          </p>
          <button onClick={singleClick(() => onPlay(hint.move))}>Play it</button>
        </>
      )}
    </div>
  );
}
