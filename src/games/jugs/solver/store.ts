/** No batch of states may have more moves than this in all. One state of 100 jugs has 10,100. */
export const MOST_CHILDREN = 2 ** 14;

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
  /**
   * Adds the new states one move away from each of `first` up to `end`, in the order of `moves`. It writes
   * their parents from the start of `parents`, and gives how many moves it tried.
   */
  expand(first: number, end: number, parents: Int32Array): number;
}

/** Copies `column` to the start of `larger`, and gives `larger`. */
export function extended<Column extends { set(items: ArrayLike<number>): void }>(
  column: ArrayLike<number>,
  larger: Column,
): Column {
  larger.set(column);
  return larger;
}
