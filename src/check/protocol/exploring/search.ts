import { fingerprint } from "../../../base/json.js";
import type { Examiner, Finding, Bookmark } from "../examiner.js";
import type { Line, Oracle } from "../oracle.js";
import { linesAfter, movesAt } from "./moves.js";

export interface SearchLimits {
  readonly isSpent: () => boolean;
  /** How many positions may be held at once. */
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
  const queue: Bookmark[] = [];
  let isComplete = true;

  function enqueue(line: Line): void {
    if (line.expected.type === "done" || line.length >= longest) return;
    if (!everyLine) {
      if (line.match === line.parent?.match) return;
      const key = fingerprint(line.match.state);
      if (seen.has(key)) return;
      if (queue.length < limits.positions) seen.add(key);
    }
    if (queue.length < limits.positions) queue.push(examiner.mark());
    else isComplete = false;
  }
  const result = (finding?: Finding): Searched => ({
    finding,
    positions: Math.max(1, queue.length),
    isComplete,
  });

  const first = await examiner.visit(start);
  if (first !== undefined) return result(first);
  enqueue(start);
  for (const [expanded, mark] of queue.entries()) {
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
  return result();
}
