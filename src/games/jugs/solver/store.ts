/**
 * The states that a search has seen, numbered from 0 in the order they were found. A store is thus
 * the search's queue as well. It begins with the start, and with room for nothing else.
 */
export interface StateStore {
  /** How many states it holds. */
  size(): number;
  /** The memory it needs to have room for so many states. */
  bytesFor(room: number): number;
  /** Makes room for so many states in all: a power of two. */
  grow(room: number): void;
  /** The amounts in a state, valid until the store is next used. */
  read(state: number): ArrayLike<number>;
  /** Adds the new states one move away, in the order of `moves`. Gives how many it tried. */
  expand(state: number): number;
}

/** Copies `column` to the start of `larger`, and gives `larger`. */
export function extended<Column extends { set(items: ArrayLike<number>): void }>(
  column: ArrayLike<number>,
  larger: Column,
): Column {
  larger.set(column);
  return larger;
}
