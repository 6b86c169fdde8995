import type { Catalogue } from "../../host/catalogue.js";
import { entryRow, headerRow } from "../../host/matches/rows.js";
import { hashOf, matchIdForKey, newSecret } from "../../host/secrets.js";
import type { Journal, NewRow } from "../../journal/journal.js";
import { memoryJournal } from "../../journal/memory.js";
import type { Branch } from "../api.js";
import { type Played, replay } from "./replay.js";

/** The matches under one edition's rules. */
export interface EditionMatches {
  readonly journal: Journal;
  /** Where the match went otherwise than it was played. */
  differencesIn(id: string): Promise<readonly string[]>;
  /** Copies a match up to a version. People hold all of the copy's seats, and it has no clock. */
  branch(id: string, version: number): Promise<Branch>;
}

/**
 * Keeps matches from one edition to the next. Each edition has a journal of its own, into which a match
 * is played again when it is first asked for. Moves that a bad edit has cut off thus come back with the
 * next edit, unless the author has played on without them.
 */
export function keptMatches(onWrite: () => void): (catalogue: Catalogue) => EditionMatches {
  /** The journal that has each match as its author last played it. */
  const origins = new Map<string, Journal>();
  const timekeeper = memoryJournal();

  return (catalogue) => {
    const journal = memoryJournal();
    const opened = new Map<string, Promise<readonly string[]>>();

    async function store(id: string, played: Played): Promise<readonly string[]> {
      const { game: name } = played.first.header;
      const game = catalogue.get(name)?.game;
      if (game === undefined) return [`This match is of ${name}, and no game is called so now.`];
      const { rows, differences } = replay(game, id, played);
      for (const row of rows) await journal.append(row);
      return differences;
    }

    async function copy(id: string, origin: Journal): Promise<readonly string[]> {
      const differences = await store(id, await playedIn(origin, id));
      const { length } = await journal.read(id, 0, Infinity);
      for (const join of await origin.joins(id)) await journal.join(join);
      for (const note of await origin.notes(id, 0))
        if (JSON.parse(note.body).version < length) await journal.note(note);
      return differences;
    }

    function open(id: string): Promise<readonly string[]> {
      const origin = origins.get(id);
      if (!opened.has(id) && origin && origin !== journal) opened.set(id, copy(id, origin));
      return opened.get(id) ?? Promise.resolve([]);
    }

    /** A write makes this journal the match's origin. If the match went otherwise here, only a person's move does. */
    async function afterWrite(id: string, isStored: boolean, row?: NewRow): Promise<boolean> {
      if (!isStored) return false;
      if ((await open(id)).length === 0 || (row && (await isByPerson(journal, row)))) {
        origins.set(id, journal);
        opened.delete(id);
      }
      onWrite();
      return true;
    }

    return {
      journal: {
        ...journal,
        read: (id, from, to) => open(id).then(() => journal.read(id, from, to)),
        async append(row) {
          await open(row.match);
          return afterWrite(row.match, await journal.append(row), row);
        },
        join: async (join) => afterWrite(join.match, await journal.join(join)),
        note: async (note) => afterWrite(note.match, await journal.note(note)),
        tick: (longestGap, grace) => timekeeper.tick(longestGap, grace),
      },
      differencesIn: open,

      async branch(from, version) {
        await open(from);
        const { first, entries } = await playedIn(journal, from);
        const tokens = first.seats.map(newSecret);
        const id = matchIdForKey(newSecret(), "");
        const seats = tokens.map((token) => ({ token: hashOf(token) }));
        await store(id, {
          first: { ...first, seats, terms: { settings: {} }, clocks: undefined },
          entries: entries
            .slice(0, version)
            .map(({ entry, gameVersion }) => ({ entry, gameVersion })),
        });
        origins.set(id, journal);
        return { id, tokens };
      },
    };
  };
}

async function playedIn(journal: Journal, id: string): Promise<Played> {
  const [first, ...rest] = (await journal.read(id, 0, Infinity)).map(({ body }) =>
    JSON.parse(body),
  );
  return { first: headerRow.parse(first), entries: rest.map((row) => entryRow.parse(row)) };
}

async function isByPerson(journal: Journal, { match: id }: NewRow): Promise<boolean> {
  const { first, entries } = await playedIn(journal, id);
  const last = entries.at(-1);
  return last === undefined || (!last.isTimeout && first.seats[last.entry.seat]?.bot === undefined);
}
