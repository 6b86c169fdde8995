import type { Styled } from "./styled.js";

/** What a solver found, for programs and for people. */
export interface Solution {
  /** A limit never gives "unsolvable". */
  readonly status: "solved" | "unsolvable" | "inconclusive";
  readonly json: object;
  readonly lines: Iterable<Styled>;
}
