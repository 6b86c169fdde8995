import type { JSX } from "preact";
import { count } from "../../../base/phrases.js";
import { nameOf, singleClick } from "../../../board/index.js";
import type { LogItem, Snapshot } from "../../../client/index.js";
import type { OpenedMatch } from "../opened-match.js";
import { isAsked, namesOf } from "../standing.js";
import type { Moving } from "./moving.js";

interface TakebackProps extends OpenedMatch {
  readonly items: readonly LogItem[];
  readonly moving: Moving;
}

/** The takeback that is waiting, or what came of the last one. The log announces both. */
export function TakebackNote({
  match,
  snapshot,
  items,
  moving,
}: TakebackProps): JSX.Element | null {
  const { takeback, version } = snapshot;
  if (takeback === undefined) {
    const fate = fateOf(snapshot, items);
    return fate === undefined ? null : <p class="tw-takeback">{fate}</p>;
  }

  const answer = (agree: boolean): ((event: MouseEvent) => void) =>
    singleClick(() => moving.send(() => match.answerTakeback(agree, version)));
  const isOwn = takeback.seat === snapshot.seat;
  const mustAnswer = isAsked(snapshot);
  return (
    <section class={mustAnswer ? "tw-takeback tw-asked" : "tw-takeback"} aria-label="Takeback">
      <p>
        <bdi>{isOwn ? "You" : nameOf(snapshot, takeback.seat)}</bdi> asked to take back a move.
        {takeback.moves > 1 && ` That also undoes ${count(takeback.moves - 1, "later move")}.`}
        {!mustAnswer && ` Waiting for ${namesOf(snapshot, takeback.awaiting)}.`}
      </p>
      {isOwn && <button onClick={answer(false)}>Withdraw</button>}
      {mustAnswer && (
        <div class="tw-actions">
          <button class="tw-primary" onClick={answer(true)}>
            Agree
          </button>
          <button onClick={answer(false)}>Refuse</button>
        </div>
      )}
    </section>
  );
}

/** How the last request ended, until play has gone on from there. */
function fateOf(snapshot: Snapshot, items: readonly LogItem[]): string | undefined {
  const index = items.findLastIndex(({ type }) => type === "takeback-asked");
  const asked = items[index];
  const end = items
    .slice(index + 1)
    .find(({ type, version }) => type === "takeback-refused" || version !== asked?.version);
  if (asked === undefined || end?.version !== snapshot.version) return undefined;
  if (end.type === "undo") return "The takeback was agreed.";
  if (end.type !== "takeback-refused") return "Play went on, so nothing was taken back.";
  const who = end.seat === snapshot.seat ? "You" : nameOf(snapshot, end.seat);
  return `${who} ${end.seat === asked.seat ? "withdrew" : "refused"} the takeback.`;
}
