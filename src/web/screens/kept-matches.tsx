import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../client/index.js";
import { server } from "../connection.js";
import { linkTo } from "../route.js";
import { allKept, forget, keep, type Kept } from "../shelf.js";
import { count } from "../words.js";

/** How many are listed until more are asked for, and how many are brought up to date. */
const RECENT = 6;

const STATES: Readonly<Record<Kept["outcome"], string>> = {
  playing: "Go on",
  won: "Won",
  lost: "Lost",
  draw: "Drawn",
  over: "Over",
};

export function KeptMatches({ games }: { games: readonly GameInfo[] }): JSX.Element {
  const [all, setAll] = useState(allKept);
  const shelves = useRef<HTMLDivElement>(null);
  const titles = new Map(games.map(({ name, title }) => [name, title]));
  const hosted = all.filter(({ game }) => titles.has(game));
  const unfinished = hosted.filter(({ outcome }) => outcome === "playing");
  const finished = hosted.filter(({ outcome }) => outcome !== "playing");

  // Others may have moved since this browser last looked.
  async function refresh({ id, token }: Kept): Promise<void> {
    const snapshot = await server.match(id, token).snapshot();
    if (snapshot.ok) keep(snapshot.value);
    setAll(allKept());
  }
  useEffect(() => unfinished.slice(0, RECENT).forEach((kept) => void refresh(kept)), []);

  function remove(kept: Kept): void {
    const question = "This match is not over, and you could not come back to it. Remove it?";
    if (kept.outcome === "playing" && !confirm(question)) return;
    forget(kept);
    shelves.current?.focus({ preventScroll: true });
    setAll(allKept());
  }

  return (
    <div class="shelves" ref={shelves} tabIndex={-1}>
      <Shelf heading="Unfinished" matches={unfinished} titles={titles} onRemove={remove} />
      <Shelf heading="Finished" matches={finished} titles={titles} onRemove={remove} />
    </div>
  );
}

interface ShelfProps {
  readonly heading: string;
  readonly matches: readonly Kept[];
  readonly titles: ReadonlyMap<string, string>;
  readonly onRemove: (kept: Kept) => void;
}

function Shelf({ heading, matches, titles, onRemove }: ShelfProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section class="shelf">
      <h2>{heading}</h2>
      <ul class="card">
        {matches.slice(0, showsAll ? undefined : RECENT).map((kept) => {
          const title = titles.get(kept.game);
          const when = new Date(kept.at).toLocaleString("en-GB", {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const isSetter = kept.seat === "spectator";
          return (
            <li key={linkTo.match(kept)}>
              <a href={linkTo.match(kept)}>
                <span>
                  <b>{title}</b>
                  <small>
                    {isSetter && "Your challenge · "}
                    {count(kept.version, "move")} · {when}
                  </small>
                </span>
                <span class={`badge ${kept.outcome}`}>
                  {isSetter && kept.outcome === "playing" ? "Watch" : STATES[kept.outcome]}
                </span>
              </a>
              <button
                class="quiet"
                aria-label={`Remove ${title} of ${when}`}
                onClick={() => onRemove(kept)}
              >
                ×
              </button>
            </li>
          );
        })}
      </ul>
      {matches.length > RECENT && (
        <button class="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${matches.length}`}
        </button>
      )}
    </section>
  );
}
