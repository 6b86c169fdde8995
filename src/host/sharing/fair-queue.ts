/** Whose work something is. Clients take turns, and so do the lanes within one client's turn. */
export interface Flow {
  /** Who asked, such as a network address. Several people can be one client. */
  readonly client: string;
  /** What the work is for, such as one match. Work in one lane is done in order. */
  readonly lane: string;
}

/** A queue in which nobody gets ahead by adding more. */
export interface FairQueue<Item> {
  add(flow: Flow, item: Item): void;
  /** Removes the next item, passing over the lanes whose first item is not ready. */
  take(isReady?: (item: Item) => boolean): Item | undefined;
  /** Returns false if the item has already been taken. */
  remove(flow: Flow, item: Item): boolean;
  /** The lanes that have items, by client. */
  readonly waiting: ReadonlyMap<string, ReadonlyMap<string, readonly Item[]>>;
}

export function fairQueue<Item>(): FairQueue<Item> {
  // A map iterates in the order of insertion, so whoever is served is inserted again at its end.
  const waiting = new Map<string, Map<string, Item[]>>();

  return {
    waiting,

    add({ client, lane }, item) {
      const lanes = waiting.get(client) ?? new Map<string, Item[]>();
      const items = lanes.get(lane) ?? [];
      items.push(item);
      waiting.set(client, lanes.set(lane, items));
    },

    take(isReady) {
      for (const [client, lanes] of waiting) {
        for (const [lane, items] of lanes) {
          if (isReady?.(items[0]!) === false) continue;
          const item = items.shift();
          lanes.delete(lane);
          if (items.length > 0) lanes.set(lane, items);
          waiting.delete(client);
          if (lanes.size > 0) waiting.set(client, lanes);
          return item;
        }
      }
      return undefined;
    },

    remove({ client, lane }, item) {
      const lanes = waiting.get(client);
      const items = lanes?.get(lane) ?? [];
      if (lanes === undefined || !items.includes(item)) return false;
      items.splice(items.indexOf(item), 1);
      if (items.length === 0) lanes.delete(lane);
      if (lanes.size === 0) waiting.delete(client);
      return true;
    },
  };
}
