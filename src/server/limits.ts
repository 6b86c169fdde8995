import { DEFAULT_HOST_LIMITS } from "../host/host.js";

/** A server's limits. Each default is well above real use. */
export interface Limits {
  /** The size of a request's body. */
  readonly bodyBytes: number;
  /** How deeply lists and objects may nest in a body. */
  readonly depth: number;
  /** The moves and undos in one match. */
  readonly matchLength: number;
  /** The streams that are open at once. */
  readonly streams: number;
  /** The time for a hint, a review or a bot's move, including the wait for a thread. */
  readonly thinkingSeconds: number;
  /** The total stored size of the cached matches. In memory they take a few times as much. */
  readonly cacheBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  ...DEFAULT_HOST_LIMITS,
  bodyBytes: 64 * 1024,
  depth: 32,
  streams: 10_000,
  thinkingSeconds: 10,
};
