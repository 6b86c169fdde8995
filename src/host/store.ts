import { LRUCache } from "lru-cache";
import type { Journal } from "../journal/journal.js";
import type { Catalogue } from "./catalogue.js";
import { HostError } from "./errors.js";
import {
  fromHeader,
  type HostedMatch,
  isOpenSeat,
  withJoin,
  withStoredEntry,
} from "./hosted-match.js";
import type { Scheduler } from "./scheduler.js";
import { isMatchId } from "./secrets.js";

/** Rows are read in pages, which bounds both a read's memory and how long a fold holds the thread. */
const PAGE = 500;
const OVERHEAD_BYTES = 500;

/** Loads matches from the journal. The cache saves folding, but only the journal knows the latest. */
export interface MatchStore {
  readonly journal: Journal;
  load(id: string): Promise<HostedMatch>;
  /** Reads only the cache, so later versions may exist. It omits a match that still has an open seat. */
  lastKnown(id: string): HostedMatch | undefined;
  /** Yields each version after `from`, or from 0, up to `latest`, with the seats as they are now. */
  history(latest: HostedMatch, from?: HostedMatch): AsyncIterable<HostedMatch>;
  /** Finds a version to show. The result must not be appended to. */
  at(latest: HostedMatch, version: number): Promise<HostedMatch>;
  /** Caches a match that has just been written. */
  remember(hosted: HostedMatch): void;
}

export function matchStore(
  journal: Journal,
  catalogue: Catalogue,
  cacheBytes: number,
  scheduler: Scheduler,
): MatchStore {
  const cache = new LRUCache<string, HostedMatch>({
    maxSize: cacheBytes,
    // The size is capped so that even a huge match stays cached, or each move would fold it again.
    sizeCalculation: ({ bytes }) => Math.min(bytes + OVERHEAD_BYTES, Math.ceil(cacheBytes / 2)),
  });

  const underWay = new Map<string, Promise<HostedMatch | undefined>>();

  function remember(hosted: HostedMatch): void {
    const { id } = hosted.match.header;
    if ((cache.peek(id)?.match.version ?? -1) <= hosted.match.version) cache.set(id, hosted);
  }

  /** Continues from a known version, or starts again if the journal no longer has that row. */
  async function fold(id: string, known: HostedMatch | undefined): Promise<HostedMatch> {
    let hosted = known;
    for (let isWhole = !isMatchId(id); !isWhole;) {
      const from = hosted?.match.version ?? 0;
      const rows = await journal.read(id, from, from + PAGE);
      isWhole = rows.length < PAGE;
      if (hosted !== undefined && rows.shift()?.body !== hosted.body) {
        cache.delete(id);
        return fold(id, undefined);
      }
      for (const row of rows)
        hosted = hosted ? withStoredEntry(hosted, row) : fromHeader(catalogue, row);
      if (!isWhole) await scheduler.pause();
    }
    if (hosted === undefined) throw new HostError("NoSuchMatch", "There is no such match.");
    if (hosted.seats.some(isOpenSeat)) hosted = (await journal.joins(id)).reduce(withJoin, hosted);
    if (hosted !== known) remember(hosted);
    return hosted;
  }

  async function load(id: string): Promise<HostedMatch> {
    // Loads that arrive during a full fold wait and continue from it, so that they share one copy.
    const known = cache.get(id) ?? (underWay.has(id) ? await underWay.get(id) : undefined);
    if (known !== undefined) return fold(id, known);
    const folded = fold(id, undefined);
    const end = folded.catch(() => undefined).finally(() => underWay.delete(id));
    underWay.set(id, end);
    return folded;
  }

  function lastKnown(id: string): HostedMatch | undefined {
    const cached = cache.get(id);
    return cached?.seats.some(isOpenSeat) ? undefined : cached;
  }

  async function* history(latest: HostedMatch, from?: HostedMatch): AsyncIterable<HostedMatch> {
    const { version: last, header } = latest.match;
    let hosted = from;
    for (let next = from ? from.match.version + 1 : 0; next < last; next += PAGE) {
      for (const row of await journal.read(header.id, next, Math.min(next + PAGE, last))) {
        hosted = hosted ? withStoredEntry(hosted, row) : fromHeader(catalogue, row);
        yield { ...hosted, seats: latest.seats };
      }
      if (next + PAGE < last) await scheduler.pause();
    }
    if ((from?.match.version ?? -1) < last) yield latest;
  }

  async function at(latest: HostedMatch, version: number): Promise<HostedMatch> {
    const { version: last } = latest.match;
    if (version === last) return latest;
    const { previous } = latest;
    if (version === previous?.version) return { ...latest, match: previous, previous: undefined };
    if (version < last)
      for await (const hosted of history(latest))
        if (hosted.match.version === version) return hosted;
    throw new HostError("NoSuchVersion", `This match has the versions 0 to ${last}.`);
  }

  return { journal, load, lastKnown, history, at, remember };
}
