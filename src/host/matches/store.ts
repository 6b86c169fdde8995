import { LRUCache } from "lru-cache";
import { statusOf } from "../../core/match/match.js";
import type { Journal, Row } from "../../journal/journal.js";
import type { Catalogue } from "../catalogue.js";
import { HostError, noSuchMatch } from "../errors.js";
import { isMatchId } from "../secrets.js";
import type { RunRules } from "../sharing/time-slices.js";
import {
  checkpointAt,
  fromHeader,
  type HostedMatch,
  PastNeeded,
  readHeader,
  withJoin,
  withNotes,
  withStoredEntry,
} from "./hosted-match.js";
import type { Occupant } from "./rows.js";
import { hasBegun, notesHints } from "./seated-match.js";

/** Rows are read in pages, because a read from SQLite holds the thread. */
const PAGE = 128;
/** A fold gives up its turn after this long, however slow the rules are. */
const FOLD_MS = 1;
const OVERHEAD_BYTES = 500;

/**
 * Loads matches from the journal. The cache saves folding, but only the journal knows the latest.
 * `client` is whose share of the thread the folding uses.
 */
export interface MatchStore {
  readonly journal: Journal;
  load(id: string, client: string): Promise<HostedMatch>;
  /** Reads only the cache, so later versions and joins may exist. */
  lastKnown(id: string): HostedMatch | undefined;
  /** Finds who sits in a match without folding it, and so without running any rule. */
  seatsOf(id: string): Promise<readonly Occupant[]>;
  /** Yields each version after `from` up to `latest`, with the seats as they are now. */
  history(latest: HostedMatch, from: HostedMatch, client: string): AsyncIterable<HostedMatch>;
  /** Finds a version to show. The result must not be appended to. */
  at(latest: HostedMatch, version: number, client: string): Promise<HostedMatch>;
  /** Caches a match that has just been written. */
  remember(hosted: HostedMatch): void;
}

export function matchStore(
  journal: Journal,
  catalogue: Catalogue,
  cacheBytes: number,
  run: RunRules,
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

  /**
   * Takes from `rows` as many as can be folded in one turn, and gives the version that each leads to.
   * Keeping a whole page of large states would cause long pauses to collect them.
   */
  async function foldSome(from: HostedMatch, rows: Row[], client: string): Promise<HostedMatch[]> {
    const versions: HostedMatch[] = [];
    await run({ client, lane: from.match.header.id }, from.game, () => {
      const end = performance.now() + FOLD_MS;
      do versions.push(withStoredEntry(versions.at(-1) ?? from, rows[versions.length]!));
      while (versions.length < rows.length && performance.now() < end);
    });
    rows.splice(0, versions.length);
    return versions;
  }

  function open(row: Row, client: string): Promise<HostedMatch> {
    const stored = readHeader(catalogue, row);
    return run({ client, lane: row.match }, stored.game, () => fromHeader(stored, row));
  }

  /** Folds every row after `known`. It starts again if the journal no longer has that one's row. */
  async function foldToEnd(
    id: string,
    known: HostedMatch | undefined,
    client: string,
  ): Promise<HostedMatch> {
    const from = known?.match.version ?? 0;
    const [first, ...rows] = isMatchId(id) ? await journal.read(id, from, from + PAGE) : [];
    if (known !== undefined && first?.body !== known.body) {
      cache.delete(id);
      return foldToEnd(id, undefined, client);
    }
    if (first?.version !== from) throw noSuchMatch();

    const isLastPage = rows.length < PAGE - 1;
    let hosted = known ?? (await open(first, client));
    try {
      while (rows.length > 0) hosted = (await foldSome(hosted, rows, client)).at(-1)!;
    } catch (thrown) {
      if (!(thrown instanceof PastNeeded)) throw thrown;
      return foldToEnd(id, { ...checkpointAt(hosted, 0), keepsPast: true }, client);
    }
    return isLastPage ? hosted : foldToEnd(id, hosted, client);
  }

  async function withJoins<Seating extends Pick<HostedMatch, "seats">>(
    id: string,
    known: Seating,
  ): Promise<Seating> {
    return hasBegun(known) ? known : (await journal.joins(id)).reduce(withJoin, known);
  }

  /** Most matches of one person have no notes, and are spared the query. */
  async function withNewNotes(id: string, known: HostedMatch): Promise<HostedMatch> {
    const takesNotes =
      known.clocks || notesHints(known) || known.seats.some(({ invitation }) => invitation);
    return takesNotes ? withNotes(known, await journal.notes(id, known.notes.length)) : known;
  }

  async function catchUp(
    id: string,
    known: HostedMatch | undefined,
    client: string,
  ): Promise<HostedMatch> {
    const hosted = await withNewNotes(id, await withJoins(id, await foldToEnd(id, known, client)));
    const { game, match } = hosted;
    // The rules are pure, so a status that has returned within its time can be asked for anywhere.
    if (match !== known?.match) await run({ client, lane: id }, game, () => statusOf(game, match));
    if (hosted !== known) remember(hosted);
    return hosted;
  }

  async function seatsOf(id: string): Promise<readonly Occupant[]> {
    const known = cache.get(id);
    if (known !== undefined) return (await withJoins(id, known)).seats;
    const [first] = isMatchId(id) ? await journal.read(id, 0, 1) : [];
    return first === undefined ? [] : (await withJoins(id, readHeader(catalogue, first))).seats;
  }

  async function load(id: string, client: string): Promise<HostedMatch> {
    // Loads that arrive during a full fold wait and continue from it, so that they share one copy.
    const known = cache.get(id) ?? (underWay.has(id) ? await underWay.get(id) : undefined);
    if (known !== undefined) return catchUp(id, known, client);
    const folded = catchUp(id, undefined, client);
    const end = folded.catch(() => undefined).finally(() => underWay.delete(id));
    underWay.set(id, end);
    return folded;
  }

  /** Yields the versions after `from`, up to and including `last`, from the journal. */
  async function* refold(
    latest: HostedMatch,
    from: HostedMatch,
    last: number,
    client: string,
  ): AsyncIterable<HostedMatch> {
    const { id } = latest.match.header;
    for (let hosted = from, { version } = from.match; version < last;) {
      // Going on from a checkpoint shares its past, which each reader would otherwise build again.
      const checkpoint = checkpointAt(latest, version);
      if (checkpoint.match.version === version) hosted = checkpoint;
      const end = Math.min(last, version - (version % PAGE) + PAGE);
      const rows = await journal.read(id, version + 1, end + 1);
      if (rows.length < end - version) throw noSuchVersion(version + rows.length);
      while (rows.length > 0) {
        for (hosted of await foldSome(hosted, rows, client))
          yield { ...hosted, seats: latest.seats, isPast: true };
      }
      version = end;
    }
  }

  async function* history(
    latest: HostedMatch,
    from: HostedMatch,
    client: string,
  ): AsyncIterable<HostedMatch> {
    const last = latest.match.version;
    if (from.match.version < last - 1) yield* refold(latest, from, last - 1, client);
    if (from.match.version < last) yield latest;
  }

  async function at(latest: HostedMatch, version: number, client: string): Promise<HostedMatch> {
    const { match, previous, seats } = latest;
    if (version === match.version) return latest;
    if (version > match.version) throw noSuchVersion(match.version);
    if (version === previous?.match.version)
      return { ...latest, ...previous, previous: undefined, isPast: true };
    const checkpoint = checkpointAt(latest, version);
    let found: HostedMatch = { ...checkpoint, seats, isPast: true };
    for await (const next of refold(latest, checkpoint, version, client)) found = next;
    return found;
  }

  return { journal, load, lastKnown: (id) => cache.get(id), seatsOf, history, at, remember };
}

export function noSuchVersion(last: number): HostError {
  return new HostError("NoSuchVersion", `This match has the versions 0 to ${last}.`);
}
