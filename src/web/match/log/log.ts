import { useRef, useState } from "preact/hooks";
import { ok } from "../../../base/result.js";
import type { Answer, Log, LogItem, MatchClient, Snapshot } from "../../../client/index.js";
import { useTask } from "../../hooks/task.js";

/** How many versions one answer covers. */
const PAGE = 100;

/** As much of a match's log as this page has. */
export interface KnownLog {
  readonly items: readonly LogItem[];
  /** Those that came last. The first answer has none, since they happened before the page was open. */
  readonly news: readonly LogItem[];
  /** It is absent once the items go back to the start. */
  readonly loadEarlier?: () => void;
  /** Gives every item from the start, up to this version at least. */
  readonly loadWhole: (version: number) => Answer<readonly LogItem[]>;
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
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const enqueue = <Value>(task: () => Promise<Value>): Promise<Value> => {
    const done = queue.current.then(task);
    queue.current = done;
    return done;
  };

  async function catchUp(version: number): Answer<Log> {
    const page = await match.log(known.current?.version);
    if (!page.ok) return page;
    const old = known.current;
    const log = old === undefined ? page.value : joined(old, page.value);
    known.current = log;
    const news = old === undefined ? [] : without(page.value.items, old.items);
    setShown((before) => ({ items: log.items, news: news.length > 0 ? news : before.news }));
    return log.version < version && log.version !== old?.version ? catchUp(version) : ok(log);
  }
  // A hidden tab can wait, since it gets a new snapshot when it is shown again.
  useTask(
    (signal) => document.hidden || enqueue(async () => signal.aborted || catchUp(snapshot.version)),
    [snapshot],
  );

  async function goBack(): Answer<Log> {
    const page = await match.log(Math.max(0, known.current!.after - PAGE));
    if (!page.ok) return page;
    const log = joined(page.value, known.current!);
    known.current = log;
    setShown(({ news }) => ({ items: log.items, news }));
    return ok(log);
  }

  async function loadWhole(version: number): Answer<readonly LogItem[]> {
    const { current } = known;
    let log = current && current.version >= version ? ok(current) : await catchUp(version);
    while (log.ok && log.value.after > 0) log = await goBack();
    return log.ok ? ok(log.value.items) : log;
  }

  return {
    ...shown,
    loadEarlier: known.current?.after ? () => void enqueue(goBack) : undefined,
    loadWhole: (version) => enqueue(() => loadWhole(version)),
  };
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
