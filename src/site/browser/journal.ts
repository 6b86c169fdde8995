import { type Journal, Unavailable } from "../../journal/journal.js";
import { memoryJournal } from "../../journal/memory.js";

/** Rows, joins and notes, each under the key [match, kind, number]. */
const PARTS = "parts";
const AWAITING_BOTS = "awaiting bots";

type Kind = "row" | "join" | "note";

/**
 * A journal in the browser's IndexedDB. Tabs share it as servers share a database, since a key can be
 * added only once. A site has no clocks and no lobby, so it stores neither.
 */
export async function browserJournal(name: string): Promise<Journal> {
  const opening = indexedDB.open(name, 1);
  opening.addEventListener("upgradeneeded", () => {
    for (const store of [PARTS, AWAITING_BOTS]) opening.result.createObjectStore(store);
  });
  const database = await resultOf(opening);
  const reading = (store: string): IDBObjectStore => database.transaction(store).objectStore(store);

  async function read<Part>(
    match: string,
    kind: Kind,
    from: number = 0,
    to: number = Infinity,
  ): Promise<Part[]> {
    if (from >= to) return [];
    return resultOf(
      reading(PARTS).getAll(IDBKeyRange.bound([match, kind, from], [match, kind, to], false, true)),
    );
  }

  function add(key: [string, Kind, number], part: object, awaitsBot?: boolean): Promise<boolean> {
    const [match] = key;
    const transaction = database.transaction([PARTS, AWAITING_BOTS], "readwrite");
    transaction.objectStore(PARTS).add(part, key);
    if (awaitsBot) transaction.objectStore(AWAITING_BOTS).put(match, match);
    else if (awaitsBot === false) transaction.objectStore(AWAITING_BOTS).delete(match);
    return new Promise((resolve, reject) => {
      transaction.addEventListener("complete", () => resolve(true));
      transaction.addEventListener("abort", () =>
        transaction.error?.name === "ConstraintError"
          ? resolve(false)
          : reject(unavailable(transaction.error)),
      );
    });
  }

  // A list sorts after any text, so this range has every kind.
  const sizeOf = (match: string): Promise<number> =>
    resultOf(reading(PARTS).count(IDBKeyRange.bound([match], [match, []])));

  return {
    ...memoryJournal(),
    append: ({ match, version, body, awaitsBot }) =>
      add([match, "row", version], { match, version, body }, awaitsBot),
    read: (match, from, to) => read(match, "row", from, to),
    join: ({ match, seat, body }) => add([match, "join", seat], { match, seat, body }),
    joins: (match) => read(match, "join"),
    note: (note) => add([note.match, "note", note.number], note),
    notes: (match, from) => read(match, "note", from),
    sizes: async (matches) =>
      new Map(
        await Promise.all(matches.map(async (match) => [match, await sizeOf(match)] as const)),
      ),
    awaitingBots: () => resultOf(reading(AWAITING_BOTS).getAll()),
  };
}

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(unavailable(request.error)));
  });
}

function unavailable(cause: DOMException | null): Unavailable {
  return new Unavailable("This browser could not store the match. Its storage may be full.", {
    cause,
  });
}
