import type { JSX } from "preact";
import type { ReviewedMove } from "../../client/index.js";
import type { OpenedMatch } from "../opened-match.js";
import { nameOf } from "../words.js";

/** One move beside the best one. */
export function Verdict({
  kit,
  snapshot,
  reviewed: { seat, move, text, best, bestText, isBest, comment, exact },
}: Pick<OpenedMatch, "kit" | "snapshot"> & { reviewed: ReviewedMove }): JSX.Element {
  return (
    <>
      <dl>
        <dt>{seat === snapshot.seat ? "You" : nameOf(snapshot, seat)} played</dt>
        <dd>
          <kit.Move move={move} text={text} view={snapshot.view} />
        </dd>
        {bestText !== undefined && (
          <>
            <dt>The best</dt>
            <dd>
              <kit.Move move={best} text={bestText} view={snapshot.view} />
            </dd>
          </>
        )}
      </dl>
      <p>
        <span class={`badge ${isBest ? "won" : "short"}`}>
          {isBest ? "As good as the best" : "Could be better"}
        </span>
      </p>
      <p>
        It {comment}.{exact ? "" : " This is an estimate."}
      </p>
    </>
  );
}
