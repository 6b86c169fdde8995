import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { singleClick } from "../../../board/index.js";
import type { MatchClient, Problem, Snapshot } from "../../../client/index.js";
import type { WrittenHint } from "../../../host/engine/engine.js";
import type { OwnBoard } from "../../boards/load.js";
import { Move } from "../../boards/match-board.js";
import { useAction } from "../../hooks/action.js";

/** The hint for the present version. */
export interface Hinting {
  readonly hint?: WrittenHint;
  /** Why there is none, such as that the goal is out of reach. */
  readonly problem?: Problem;
  readonly isBusy: boolean;
  readonly ask: () => void;
}

export function useHint(match: MatchClient, { version }: Snapshot): Hinting {
  const { problem, isBusy, run, dismiss } = useAction();
  const [last, setLast] = useState<WrittenHint & { readonly version: number }>();
  useLayoutEffect(dismiss, [version]);
  const ask = (): void =>
    run(
      () => match.hint(),
      (found) => setLast({ ...found, version }),
    );
  return { hint: last?.version === version ? last : undefined, problem, isBusy, ask };
}

interface HintProps extends Pick<Hinting, "hint" | "problem"> {
  readonly board: OwnBoard;
  readonly view: unknown;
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
