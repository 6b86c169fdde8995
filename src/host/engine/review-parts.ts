import type { Review } from "../../core/review.js";

/** Some moves of a review, in a row. */
export interface ReviewPart<Text extends Blob | string = Blob> extends Omit<Review, "moves"> {
  /** Their JSON, separated by commas. It can run to megabytes, and a blob crosses threads without a copy. */
  readonly moves: Text;
}

/** Joins parts that follow one another. Each must have a move, unless it is the only one. */
export function joinedParts(parts: readonly ReviewPart<Blob | string>[]): ReviewPart {
  return { ...parts.at(-1)!, moves: new Blob(parts.flatMap(({ moves }) => [",", moves]).slice(1)) };
}

/** The JSON of a `Review`. */
export function jsonOfPart({ moves, ...summary }: ReviewPart): Blob {
  return new Blob([`${JSON.stringify(summary).slice(0, -1)},"moves":[`, moves, "]}"]);
}
