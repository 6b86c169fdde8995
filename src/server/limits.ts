/** What a server refuses, each set well above real use. */
export interface Limits {
  /** Of a request's body. */
  readonly bodyBytes: number;
  /** Of lists and objects in a body. */
  readonly depth: number;
  /** Moves and undos in one match. */
  readonly matchLength: number;
  /** Streams that are open at once. */
  readonly streams: number;
  /** For a hint, a review or a bot's move, the wait for a thread included. */
  readonly thinkingSeconds: number;
  /** The stored size of the matches that are kept in memory, where they take a few times as much. */
  readonly cacheBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  bodyBytes: 64 * 1024,
  depth: 32,
  matchLength: 50_000,
  streams: 10_000,
  thinkingSeconds: 10,
  cacheBytes: 16 * 2 ** 20,
};
