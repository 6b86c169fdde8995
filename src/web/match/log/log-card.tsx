import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { StyledText } from "../../../board/styled-text.js";
import type { LogItem, Snapshot } from "../../../client/index.js";
import type { KnownLog } from "./log.js";
import "./log.css";

/** Bots make several moves before a person has read the first. */
const AT_FIRST = 6;
const MORE = 30;

/** What has happened, the latest first. */
export function LogCard({ log, snapshot }: { log: KnownLog; snapshot: Snapshot }): JSX.Element {
  const { items, news, loadEarlier } = log;
  const [length, setLength] = useState(AT_FIRST);
  const hasMore = items.length > length || loadEarlier !== undefined;
  function showEarlier(): void {
    if (items.length < length + MORE) loadEarlier?.();
    if (hasMore) setLength(length + MORE);
  }
  const tell = (item: LogItem): JSX.Element => (
    <p key={item.id} class={item.type === "move" ? undefined : "tw-aside"}>
      <StyledText text={item.text} snapshot={snapshot} />
    </p>
  );

  return (
    <>
      {items.length > 0 && (
        <section class="tw-log">
          <h2>What happened</h2>
          {/* It also grows by earlier items, which are no news. */}
          <div role="log" aria-live="off" aria-label="What happened, the latest first" tabIndex={0}>
            {items.slice(-length).toReversed().map(tell)}
          </div>
          {(hasMore || length > AT_FIRST) && (
            <button class="tw-quiet" aria-disabled={!hasMore} onClick={showEarlier}>
              {hasMore ? "Show earlier" : "That is all"}
            </button>
          )}
        </section>
      )}
      <div class="tw-unseen tw-announced" aria-live="polite">
        {news.filter((item) => !isAnnouncedByBoard(item)).map(tell)}
      </div>
    </>
  );
}

/** A board that has a live region tells of moves and undos in it. */
function isAnnouncedByBoard({ type }: LogItem): boolean {
  const region = document.querySelector(".tw-board > .tw-island :is([role=status], [aria-live])");
  return region !== null && (type === "move" || type === "undo");
}
