import type { Join, Journal, Row } from "./journal.js";

/** How many matches a sweep looks at before it lets other work run. */
const SWEEP_MATCHES = 2000;

interface Kept {
  readonly rows: Row[];
  readonly joins: Join[];
  writtenAt: number;
}

/** A journal that lasts as long as the process. */
export function memoryJournal(): Journal {
  const kept = new Map<string, Kept>();
  const awaiting = new Set<string>();
  let isClosed = false;

  return {
    async append({ follows, ...row }, awaitsBot) {
      const known = kept.get(row.match) ?? { rows: [], joins: [], writtenAt: 0 };
      if (known.rows[row.version] !== undefined) return false;
      if (follows !== undefined && known.rows[row.version - 1]?.body !== follows) return false;
      known.rows[row.version] = row;
      known.writtenAt = Date.now();
      kept.set(row.match, known);
      if (awaitsBot) awaiting.add(row.match);
      else if (awaitsBot === false) awaiting.delete(row.match);
      return true;
    },
    read: async (match, from, to) => kept.get(match)?.rows.slice(from, to) ?? [],
    async join(join) {
      const known = kept.get(join.match);
      if (known === undefined || known.joins.some(({ seat }) => seat === join.seat)) return false;
      known.joins.push(join);
      known.writtenAt = Date.now();
      return true;
    },
    joins: async (match) => [...(kept.get(match)?.joins ?? [])],
    sizes: async (matches) =>
      new Map(
        matches.map((match) => {
          const known = kept.get(match);
          return [match, known ? known.rows.length + known.joins.length : 0];
        }),
      ),
    awaitingBots: async () => [...awaiting],
    async deleteIdle(before) {
      const deleted: string[] = [];
      let seen = 0;
      for (const [match, { writtenAt }] of kept) {
        if (isClosed) break;
        if (writtenAt < before) {
          kept.delete(match);
          awaiting.delete(match);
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
