import { useEffect, useRef, useState } from "preact/hooks";
import type { Log, LogItem, MatchClient, Snapshot } from "../../client/index.js";

/** How many versions one answer covers. */
const PAGE = 100;

/** As much of a match's log as this page has. */
export interface KnownLog {
  readonly items: readonly LogItem[];
  /** Those that came last. The first answer has none, since they happened before the page was open. */
  readonly news: readonly LogItem[];
  /** It is absent once the items go back to the start. */
  readonly loadEarlier?: () => void;
}

/** Whether an item made a version, as a join or a hint does not. */
export function isEntry({ type }: LogItem): boolean {
  return type === "move" || type === "undo" || type === "resign";
}

/** Brings the log up to date at each snapshot. */
export function useLog(match: MatchClient, snapshot: Snapshot): KnownLog {
  const known = useRef<Log>(undefined);
  const [shown, setShown] = useState<Pick<KnownLog, "items" | "news">>({ items: [], news: [] });
  // One request at a time, so that a burst of snapshots costs two.
  const queue = useRef(Promise.resolve());
  const enqueue = (task: () => Promise<void>): void =>
    void (queue.current = queue.current.then(task));

  async function catchUp(): Promise<void> {
    const page = await match.log(known.current?.version);
    if (!page.ok) return;
    const old = known.current;
    const log = old === undefined ? page.value : joined(old, page.value);
    known.current = log;
    const news = old === undefined ? [] : without(page.value.items, old.items);
    setShown((before) => ({ items: log.items, news: news.length > 0 ? news : before.news }));
    if (log.version < snapshot.version && log.version !== old?.version) return catchUp();
  }
  useEffect(() => {
    // A tab that is shown again gets a new snapshot.
    let isWanted = !document.hidden;
    enqueue(async () => (isWanted ? catchUp() : undefined));
    return () => void (isWanted = false);
  }, [snapshot]);

  async function goBack(): Promise<void> {
    const page = await match.log(Math.max(0, known.current!.after - PAGE));
    if (!page.ok) return;
    const log = joined(page.value, known.current!);
    known.current = log;
    setShown(({ news }) => ({ items: log.items, news }));
  }
  return { ...shown, loadEarlier: known.current?.after ? () => enqueue(goBack) : undefined };
}

/** Two parts of a log that meet or overlap, as one. */
function joined(earlier: Log, later: Log): Log {
  const items = [...without(earlier.items, later.items), ...later.items];
  return { after: earlier.after, version: later.version, items };
}

function without(items: readonly LogItem[], others: readonly LogItem[]): LogItem[] {
  const ids = new Set(others.map(({ id }) => id));
  return items.filter(({ id }) => !ids.has(id));
}
