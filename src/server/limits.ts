import { DEFAULT_HOST_LIMITS } from "../host/limits.js";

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
  /** The time for a bot's move, or for a hint or a part of a review with its wait for a thread. A whole review has six times as long. */
  readonly thinkingSeconds: number;
  /** The total stored size of the cached matches. In memory they take a few times as much. */
  readonly cacheBytes: number;
  /** The time for which a game's rules may hold the server's thread, before they are stopped. */
  readonly ruleSeconds?: number;
  /** How long a match is kept after its last move or join. By default it is kept for ever. */
  readonly idleDays?: number;
  /** How long a match stays in the lobby with no sign of its players. The default is 10, and 0 is no lobby. */
  readonly lobbyMinutes?: number;
  /**
   * The requests a minute from one seat, or from one address without a seat. It also limits each
   * one's new matches and streams. The default is 0, for no limit.
   */
  readonly requestsPerMinute?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = {
  ...DEFAULT_HOST_LIMITS,
  bodyBytes: 64 * 1024,
  depth: 32,
  streams: 10_000,
  requestsPerMinute: 0,
};
