/** What a player who gave up is shown. It has neither part where the last view says it all. */
export interface Disclosure {
  /** A way to win from the first position, as typed, in a game that hides nothing. */
  readonly moves?: readonly string[];
  /** What was dealt, in a game that has secrets and no `reveal`. */
  readonly dealt?: string;
}
