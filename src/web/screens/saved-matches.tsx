import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { count } from "../../base/phrases.js";
import type { GameInfo } from "../../client/index.js";
import { server } from "../connection.js";
import { linkTo } from "../route.js";
import { savedSeats, forgetSeat, saveSeat, type SavedSeat } from "../saved-seats.js";

/** How many are listed until more are asked for, and how many are brought up to date. */
const RECENT = 6;

const STATES: Readonly<Record<SavedSeat["outcome"], string>> = {
  playing: "Go on",
  won: "Won",
  lost: "Lost",
  draw: "Drawn",
  over: "Over",
};

export function SavedMatches({ games }: { games: readonly GameInfo[] }): JSX.Element {
  const [all, setAll] = useState(savedSeats);
  const lists = useRef<HTMLDivElement>(null);
  const titles = new Map(games.map(({ name, title }) => [name, title]));
  const hosted = all.filter(({ game }) => titles.has(game));
  const unfinished = hosted.filter(({ outcome }) => outcome === "playing");
  const finished = hosted.filter(({ outcome }) => outcome !== "playing");

  // Others may have moved since this browser last looked.
  async function refresh({ id, token }: SavedSeat): Promise<void> {
    const snapshot = await server.match(id, token).snapshot();
    if (snapshot.ok) saveSeat(snapshot.value);
    setAll(savedSeats());
  }
  useEffect(() => unfinished.slice(0, RECENT).forEach((saved) => void refresh(saved)), []);

  function remove(saved: SavedSeat): void {
    const question = "This match is not over, and you could not come back to it. Remove it?";
    if (saved.outcome === "playing" && !confirm(question)) return;
    forgetSeat(saved);
    lists.current?.focus({ preventScroll: true });
    setAll(savedSeats());
  }

  return (
    <div class="tw-match-lists" ref={lists} tabIndex={-1}>
      <MatchList heading="Unfinished" matches={unfinished} titles={titles} onRemove={remove} />
      <MatchList heading="Finished" matches={finished} titles={titles} onRemove={remove} />
    </div>
  );
}

interface MatchListProps {
  readonly heading: string;
  readonly matches: readonly SavedSeat[];
  readonly titles: ReadonlyMap<string, string>;
  readonly onRemove: (saved: SavedSeat) => void;
}

function MatchList({ heading, matches, titles, onRemove }: MatchListProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section class="tw-match-list">
      <h2>{heading}</h2>
      <ul class="tw-card">
        {matches.slice(0, showsAll ? undefined : RECENT).map((saved) => {
          const title = titles.get(saved.game);
          const when = new Date(saved.at).toLocaleString("en-GB", {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const isSetter = saved.seat === "spectator";
          return (
            <li key={linkTo.match(saved)}>
              <a href={linkTo.match(saved)}>
                <span>
                  <b>{title}</b>
                  <small>
                    {isSetter && "Your challenge · "}
                    {count(saved.version, "move")} · {when}
                  </small>
                </span>
                <span class={`tw-badge tw-${saved.outcome}`}>
                  {isSetter && saved.outcome === "playing" ? "Watch" : STATES[saved.outcome]}
                </span>
              </a>
              <button
                class="tw-quiet"
                aria-label={`Remove ${title} of ${when}`}
                onClick={() => onRemove(saved)}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      {matches.length > RECENT && (
        <button class="tw-quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${matches.length}`}
        </button>
      )}
    </section>
  );
}
