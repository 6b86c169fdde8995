import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../client/index.js";
import type { Hint as Advice } from "../../core/strategies.js";
import type { Kit } from "../boards/kit.js";
import { single } from "../input.js";

export type Hint = Advice<unknown> & { readonly text: string };

interface HintProps {
  readonly kit: Kit;
  readonly view: unknown;
  readonly hint?: Hint;
  /** Why there is none, such as that the goal is out of reach. */
  readonly problem?: Problem;
  readonly onPlay: (move: unknown) => void;
}

export function HintNote({ kit, view, hint, problem, onPlay }: HintProps): JSX.Element {
  // On a narrow screen it is below the board.
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hint ?? problem) note.current?.scrollIntoView({ block: "nearest" });
  }, [hint, problem]);
  return (
    <div class="hint" role="status" ref={note}>
      {problem && <p>{problem.detail}</p>}
      {hint && (
        <>
          <p>
            Try <kit.Move move={hint.move} text={hint.text} view={view} />
          </p>
          <p>
            It {hint.reason}.{hint.exact ? "" : " This is an estimate."}
          </p>
          <button onClick={single(() => onPlay(hint.move))}>Play it</button>
        </>
      )}
    </div>
  );
}
