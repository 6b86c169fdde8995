export interface HostLimits {
  /** The moves and undos in one match. */
  readonly matchLength: number;
  /** The total stored size of the cached matches. In memory they take a few times as much. */
  readonly cacheBytes: number;
  /** The time for which a game's rules may hold the thread, before they are stopped. */
  readonly ruleSeconds: number;
  /** The time that an engine with limits gives to one job. A whole review has a multiple of it. */
  readonly thinkingSeconds: number;
  /** How long a match is kept after its last move or join. */
  readonly idleDays: number;
  /** How long a match stays in the lobby with no sign of its players. At 0 there is no lobby. */
  readonly lobbyMinutes: number;
}

export const DEFAULT_HOST_LIMITS: HostLimits = {
  matchLength: 50_000,
  cacheBytes: 16 * 2 ** 20,
  ruleSeconds: 3,
  thinkingSeconds: 10,
  idleDays: Infinity,
  lobbyMinutes: 10,
};
