import {
  type Join,
  type Journal,
  type Listing,
  type ListingQuery,
  type NewListing,
  type Note,
  type Row,
  DAILY_SECRET_ID,
} from "./journal.js";
import { timetable } from "./timetable.js";

/** How many matches a sweep looks at before it lets other work run. */
const SWEEP_MATCHES = 2000;

interface Kept {
  readonly rows: Row[];
  readonly joins: Join[];
  readonly notes: Note[];
  writtenAt: number;
}

/** A journal that lasts as long as the process. */
export function memoryJournal(): Journal {
  const kept = new Map<string, Kept>();
  const awaiting = new Set<string>();
  const deadlines = timetable();
  const lobby = new Map<string, Listing>();
  const staleTimes = timetable();
  let played = 0;
  /** The time up to which play has been counted. Play stands still while it lies ahead. */
  let beat = 0;
  let isClosed = false;

  function list(match: string, listing: NewListing | null): void {
    staleTimes.set(match, listing?.staleAt ?? null);
    if (listing === null) lobby.delete(match);
    else lobby.set(match, { ...listing, match, listedAt: (lobby.get(match) ?? listing).listedAt });
  }

  return {
    async append({ follows, awaitsBot, due, listing, ...row }) {
      const known = kept.get(row.match) ?? { rows: [], joins: [], notes: [], writtenAt: 0 };
      if (known.rows[row.version] !== undefined) return false;
      if (follows !== undefined && known.rows[row.version - 1]?.body !== follows) return false;
      known.rows[row.version] = row;
      known.writtenAt = Date.now();
      kept.set(row.match, known);
      if (awaitsBot) awaiting.add(row.match);
      else if (awaitsBot === false) awaiting.delete(row.match);
      if (due !== undefined) deadlines.set(row.match, due);
      if (listing !== undefined) list(row.match, listing);
      return true;
    },
    read: async (match, from, to) => kept.get(match)?.rows.slice(from, to) ?? [],
    async join({ due, isListed, ...join }) {
      const known = kept.get(join.match);
      if (known === undefined || known.joins.some(({ seat }) => seat === join.seat)) return false;
      known.joins.push(join);
      known.writtenAt = Date.now();
      if (due !== undefined) deadlines.set(join.match, due);
      const listing = lobby.get(join.match);
      if (isListed && listing)
        list(join.match, listing.open > 1 ? { ...listing, open: listing.open - 1 } : null);
      return true;
    },
    joins: async (match) => [...(kept.get(match)?.joins ?? [])],
    async note(note) {
      const known = kept.get(note.match);
      if (known === undefined || known.notes[note.number] !== undefined) return false;
      known.notes[note.number] = note;
      known.writtenAt = Date.now();
      return true;
    },
    notes: async (match, from) => kept.get(match)?.notes.slice(from) ?? [],
    sizes: async (matches) => new Map(matches.map((match) => [match, sizeOf(kept.get(match))])),
    awaitingBots: async () => [...awaiting],
    deadlines: async (limit) => deadlines.earliest(limit),
    async reschedule({ match, due }, next) {
      if (deadlines.dueOf(match) === due) deadlines.set(match, next);
    },
    async tick(longestGap, grace) {
      const wall = Date.now();
      const isOutage = wall - beat > longestGap;
      if (!isOutage) played += Math.max(0, wall - beat);
      const isHeld = isOutage && deadlines.earliest(1).length > 0;
      const heldFor = isHeld ? grace : Math.min(Math.max(0, beat - wall), grace);
      beat = wall + heldFor;
      return { now: played, heldFor };
    },
    listings: async ({ games, now, after, limit }) =>
      staleTimes
        .laterThan(now)
        .map(({ match }) => lobby.get(match)!)
        .filter(({ game }) => games.includes(game))
        .filter((listing) => after === undefined || newestFirst(after, listing) < 0)
        .toSorted(newestFirst)
        .slice(0, limit),
    async relist(match, staleAt) {
      const listing = lobby.get(match);
      if (listing) list(match, { ...listing, staleAt });
    },
    async deleteIdle(before) {
      const deleted: string[] = [];
      let seen = 0;
      for (const [match, { writtenAt }] of kept) {
        if (isClosed) break;
        if (
          writtenAt < before &&
          deadlines.dueOf(match) === undefined &&
          match !== DAILY_SECRET_ID
        ) {
          kept.delete(match);
          awaiting.delete(match);
          list(match, null);
          deleted.push(match);
        }
        if (++seen % SWEEP_MATCHES === 0) await new Promise((resume) => setTimeout(resume));
      }
      return deleted;
    },
    async close() {
      isClosed = true;
    },
  };
}

function sizeOf(known: Kept | undefined): number {
  return known ? known.rows.length + known.joins.length + known.notes.length : 0;
}

type Place = NonNullable<ListingQuery["after"]>;
const newestFirst = (a: Place, b: Place): number =>
  b.listedAt - a.listedAt || Number(b.match > a.match) - Number(b.match < a.match);
