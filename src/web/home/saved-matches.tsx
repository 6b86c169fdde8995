import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../client/index.js";
import { dateInWords } from "../daily/dates.js";
import { linkTo } from "../route.js";
import { forgetSeat, type SavedSeat } from "../saved/saved-seats.js";
import { useFreshSeats } from "./refresh.js";
import {
  describeLength,
  describeOthers,
  describeScores,
  RANKS,
  type Badge,
  badgeOf,
} from "./summary.js";

/** How many are listed until more are asked for, unless more people than that are waiting. */
const FEW = 4;

const GONE: Badge = { label: "Deleted", rank: RANKS.over };

export function SavedMatches({ games }: { games: readonly GameInfo[] }): JSX.Element | null {
  const { all, gone, reread } = useFreshSeats(games);
  const [showsAll, setShowsAll] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  if (all.length === 0) return null;

  const rows = all
    .map((saved) => ({
      saved,
      title: games.find(({ name }) => name === saved.game)?.title,
      badge: gone.has(saved.id) && saved.outcome === "playing" ? GONE : badgeOf(saved),
    }))
    .toSorted((one, other) => one.badge.rank - other.badge.rank);
  const few = Math.max(FEW, rows.filter(({ badge }) => badge.rank === RANKS.awaited).length);

  function remove({ saved, badge }: Row): void {
    const question = "This match is not over, and you could not come back to it. Remove it?";
    if (badge.rank !== RANKS.over && !confirm(question)) return;
    forgetSeat(saved);
    // The button goes with its row, and the last row takes the heading with it.
    (all.length > 1 ? heading.current : document.querySelector("h1"))?.focus({
      preventScroll: true,
    });
    reread();
  }

  return (
    <section class="tw-match-list" aria-label="Your matches">
      <h2 ref={heading} tabIndex={-1}>
        Your matches
      </h2>
      <ul class="tw-card">
        {rows.slice(0, showsAll ? undefined : few).map((row) => (
          <MatchRow key={linkTo.match(row.saved)} {...row} onRemove={() => remove(row)} />
        ))}
      </ul>
      {rows.length > few && (
        <button class="tw-quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </section>
  );
}

interface Row {
  readonly saved: SavedSeat;
  readonly title?: string;
  readonly badge: Badge;
}

function MatchRow({ saved, title, badge, onRemove }: Row & { onRemove: () => void }): JSX.Element {
  const when = new Date(saved.at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const details = [
    saved.daily && `The puzzle of ${dateInWords(saved.daily.date)}`,
    describeOthers(saved),
    describeLength(saved),
    describeScores(saved),
    when,
  ].filter(Boolean);
  return (
    <li>
      <a href={linkTo.match(saved)}>
        <b>{title}</b>
        <small>
          {details.map((detail, index) => (
            <bdi key={index}>{detail}</bdi>
          ))}
        </small>
        <span class={badge.tone ? `tw-badge tw-${badge.tone}` : "tw-badge"}>{badge.label}</span>
      </a>
      <button class="tw-quiet" aria-label={`Remove ${title} of ${when}`} onClick={onRemove}>
        ×
      </button>
    </li>
  );
}
