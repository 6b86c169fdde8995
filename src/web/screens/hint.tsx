import type { JSX } from "preact";
import type { Problem } from "../../client/index.js";
import type { Hint as Advice } from "../../core/strategies.js";
import type { Kit, Turn } from "../boards/kit.js";
import { single } from "../input.js";

export type Hint = Advice<unknown> & { readonly text: string };

interface HintProps {
  readonly kit: Kit;
  readonly hint?: Hint;
  /** Why there is none, such as that the goal is out of reach. */
  readonly problem?: Problem;
  readonly turn?: Turn;
}

export function HintNote({ kit, hint, problem, turn }: HintProps): JSX.Element {
  return (
    <div class="hint" role="status">
      {problem && <p>{problem.detail}</p>}
      {hint && (
        <>
          <p>
            Try <kit.Move move={hint.move} text={hint.text} />
          </p>
          <p>
            It {hint.reason}.{hint.exact ? "" : " This is an estimate."}
          </p>
          <button onClick={single(() => turn?.move(hint.move))}>Play it</button>
        </>
      )}
    </div>
  );
}
