import type { JSX } from "preact";
import { nameOf } from "../../board/index.js";
import type { ReviewedMove } from "../../client/index.js";
import { Move } from "../match-board.js";
import type { OpenedMatch } from "../opened-match.js";
import { capitalised } from "../words.js";
import { gradeOf, isJudged } from "./grade.js";

/** One move beside the best one. */
export function Verdict({
  board,
  snapshot,
  reviewed,
}: Pick<OpenedMatch, "board" | "snapshot"> & { reviewed: ReviewedMove }): JSX.Element {
  const { seat, move, text, best, bestText, comment, exact } = reviewed;
  const { words, look } = gradeOf(reviewed);
  return (
    <>
      <dl>
        <dt>{seat === snapshot.seat ? "You" : nameOf(snapshot, seat)} played</dt>
        <dd>
          <Move board={board} move={move} text={text} view={snapshot.view} />
        </dd>
        {bestText !== undefined && (
          <>
            <dt>The best</dt>
            <dd>
              <Move board={board} move={best} text={bestText} view={snapshot.view} />
            </dd>
          </>
        )}
      </dl>
      <p>
        <span class={`tw-badge tw-${look}`}>{capitalised(words)}</span>
      </p>
      <p>
        It {comment}.{exact || !isJudged(reviewed) ? "" : " This is an estimate."}
      </p>
    </>
  );
}
