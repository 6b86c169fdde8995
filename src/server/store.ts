import { LRUCache } from "lru-cache";
import type { Game } from "../core/game.js";
import type { Journal } from "../journal/journal.js";
import {
  fromHeader,
  type HostedMatch,
  isOpenSeat,
  withJoin,
  withStoredEntry,
} from "./hosted-match.js";
import { Refusal } from "./problem.js";
import { isMatchId } from "./secrets.js";

/** Rows read at once. It bounds both the memory of a read and how long its fold holds the thread. */
const PAGE = 500;
const OVERHEAD_BYTES = 500;

/** Matches, as the journal has them. The cache saves folding, but only the journal knows what is latest. */
export interface Store {
  readonly journal: Journal;
  load(id: string): Promise<HostedMatch>;
  /** From the cache, so there may be later versions. Nobody can have joined since. */
  lastKnown(id: string): HostedMatch | undefined;
  /** Each version after `from`, or from 0, up to that of `latest`, with the seats as they are now. */
  history(latest: HostedMatch, from?: HostedMatch): AsyncIterable<HostedMatch>;
  /** To show, and not to append to. */
  at(latest: HostedMatch, version: number): Promise<HostedMatch>;
  /** Keeps a match that has just been written. */
  remember(hosted: HostedMatch): void;
}

export function matchStore(
  journal: Journal,
  games: ReadonlyMap<string, Game>,
  cacheBytes: number,
): Store {
  const cache = new LRUCache<string, HostedMatch>({
    maxSize: cacheBytes,
    // A match that is larger than the whole cache must still stay, or each move would fold it anew.
    sizeCalculation: ({ bytes }) => Math.min(bytes + OVERHEAD_BYTES, Math.ceil(cacheBytes / 2)),
  });

  const underWay = new Map<string, Promise<HostedMatch | undefined>>();

  function remember(hosted: HostedMatch): void {
    const { id } = hosted.match.header;
    if ((cache.peek(id)?.match.version ?? -1) <= hosted.match.version) cache.set(id, hosted);
  }

  /** Folds on from a version that was known, unless the journal no longer has that very row. */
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
        hosted = hosted ? withStoredEntry(hosted, row) : fromHeader(games, row);
      if (!isWhole) await new Promise(setImmediate);
    }
    if (hosted === undefined) throw new Refusal(404, "NoSuchMatch", "There is no such match.");
    if (hosted.seats.some(isOpenSeat)) hosted = (await journal.joins(id)).reduce(withJoin, hosted);
    if (hosted !== known) remember(hosted);
    return hosted;
  }

  async function load(id: string): Promise<HostedMatch> {
    // Those who come during a fold from the start go on from its end, or each would hold a copy.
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
        hosted = hosted ? withStoredEntry(hosted, row) : fromHeader(games, row);
        yield { ...hosted, seats: latest.seats };
      }
      await new Promise(setImmediate);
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
    throw new Refusal(404, "NoSuchVersion", `This match has the versions 0 to ${last}.`);
  }

  return { journal, load, lastKnown, history, at, remember };
}
