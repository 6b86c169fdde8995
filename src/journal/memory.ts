import type { Join, Journal, Row } from "./journal.js";

/** A journal that lasts as long as the process. */
export function memoryJournal(): Journal {
  const rows = new Map<string, Row[]>();
  const joins = new Map<string, Join[]>();
  const awaiting = new Set<string>();

  function listIn<Item>(lists: Map<string, Item[]>, match: string): Item[] {
    return lists.get(match) ?? lists.set(match, []).get(match)!;
  }

  return {
    async append({ follows, ...row }, awaitsBot) {
      const known = listIn(rows, row.match);
      if (known[row.version] !== undefined) return false;
      if (follows !== undefined && known[row.version - 1]?.body !== follows) return false;
      known[row.version] = row;
      if (awaitsBot) awaiting.add(row.match);
      else if (awaitsBot === false) awaiting.delete(row.match);
      return true;
    },
    read: async (match, from, to) => rows.get(match)?.slice(from, to) ?? [],
    async join(join) {
      const known = listIn(joins, join.match);
      return !known.some(({ seat }) => seat === join.seat) && known.push(join) > 0;
    },
    joins: async (match) => [...(joins.get(match) ?? [])],
    sizes: async (matches) =>
      new Map(
        matches.map((match) => [
          match,
          (rows.get(match)?.length ?? 0) + (joins.get(match)?.length ?? 0),
        ]),
      ),
    awaitingBots: async () => [...awaiting],
    close: async () => {},
  };
}
