import { fingerprint } from "../../../base/json.js";
import type { Examiner, Finding, Bookmark } from "../examiner.js";
import type { Line, Oracle } from "../oracle.js";
import { linesAfter, movesAt } from "./moves.js";

export interface SearchLimits {
  readonly isSpent: () => boolean;
  /** How many positions to try the moves from. */
  readonly positions: number;
  readonly longest?: number;
  /** Tries every line to a position and not only the first, for faults that depend on history. */
  readonly everyLine?: boolean;
}

export interface Searched {
  readonly finding?: Finding;
  readonly positions: number;
  /** Whether nothing within `longest` was left untried before the finding or the end. */
  readonly isComplete: boolean;
}

/** Tries every move from every position, breadth first, so that the first finding is a shortest. */
export async function search(
  oracle: Oracle,
  examiner: Examiner,
  start: Line,
  limits: SearchLimits,
): Promise<Searched> {
  const { isSpent, longest = Infinity, everyLine = false } = limits;
  const seen = new Set<string>();
  /** The positions one move further on. Those that are done with are let go, with the subject's state. */
  let next: Bookmark[] = [];
  let [found, expanded, isComplete] = [0, 0, true];

  function enqueue(line: Line): void {
    if (line.expected.type === "done" || line.length >= longest) return;
    const isFull = found >= limits.positions;
    if (!everyLine) {
      // A full search that has left one position out need not look for more.
      if (line.match === line.parent?.match || (isFull && !isComplete)) return;
      const key = fingerprint(line.match.state);
      if (seen.has(key)) return;
      if (!isFull) seen.add(key);
    }
    if (isFull) isComplete = false;
    else {
      found++;
      next.push(examiner.mark());
    }
  }
  const result = (finding?: Finding): Searched => ({
    finding,
    positions: Math.max(1, found),
    isComplete,
  });

  const first = await examiner.visit(start);
  if (first !== undefined) return result(first);
  enqueue(start);
  while (next.length > 0) {
    const level = next.toReversed();
    next = [];
    for (let mark = level.pop(); mark !== undefined; mark = level.pop(), expanded++) {
      const { moves, isAll } = movesAt(oracle, mark.line);
      isComplete &&= isAll;
      for (const move of moves) {
        const after = linesAfter(oracle, mark.line, move);
        isComplete &&= after.isAll;
        for (const line of after.lines) {
          if (isSpent()) return { positions: expanded, isComplete: false };
          const finding = await examiner.visit(line, mark);
          if (finding !== undefined) return result(finding);
          enqueue(line);
        }
      }
    }
  }
  return result();
}
