// What a site's scripts have in place of code that they can do without. It saves them 15 kB.

/** For zod's compiler. A schema works the same without it, if more slowly. */
export function compiled<Schema>(schema: Schema): Schema {
  return schema;
}

/** For the check of a game's shape, which the game has passed when the site was built. */
export function faultInGame(): undefined {}

/** For lru-cache. It evicts nothing and nothing expires, which one visit to one site can do without. */
export class LRUCache<Key, Value> extends Map<Key, Value> {
  // oxlint-disable-next-line no-useless-constructor -- it keeps the cache's settings from Map
  constructor() {
    super();
  }

  peek(key: Key): Value | undefined {
    return this.get(key);
  }
}
