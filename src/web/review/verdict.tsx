import type { JSX } from "preact";
import type { ReviewedMove } from "../../client/index.js";
import { commentOn, gradeOf } from "../../core/grades.js";
import { Move } from "../boards/match-board.js";
import { subjectOf } from "../match/ending/result.js";
import type { OpenedMatch } from "../match/opened-match.js";
import { capitalised } from "../wording/words.js";
import { GRADE_WORDS } from "./grade-words.js";

/** One move beside the best one. */
export function Verdict({
  board,
  snapshot,
  reviewed,
}: Pick<OpenedMatch, "board" | "snapshot"> & { reviewed: ReviewedMove }): JSX.Element {
  const { seat, move, text, best, bestText } = reviewed;
  const grade = gradeOf(reviewed);
  return (
    <>
      <dl>
        <dt>{subjectOf(snapshot, seat)} played</dt>
        <dd>
          <Move board={board} move={move} text={text} view={snapshot.view} />
        </dd>
        {bestText !== undefined && grade !== "unjudged" && (
          <>
            <dt>The best</dt>
            <dd>
              <Move board={board} move={best} text={bestText} view={snapshot.view} />
            </dd>
          </>
        )}
      </dl>
      <p>
        <span class={`tw-badge tw-${grade}`}>{capitalised(GRADE_WORDS[grade])}</span>
      </p>
      <p>{commentOn(reviewed)}</p>
    </>
  );
}
