import type { Random } from "../../../base/random.js";
import type { Coverage } from "../../result.js";
import type { Examiner, Finding } from "../examiner.js";
import type { Oracle } from "../oracle.js";
import { search } from "./search.js";
import type { Setups } from "./setups.js";
import { walk } from "./walk.js";

export interface Budget {
  readonly steps: number;
  readonly positions: number;
  readonly isLate: () => boolean;
}

/** Searches each listed setup with a share of half the steps, and walks with all that are left. */
export async function explore(
  oracle: Oracle,
  examiner: Examiner,
  setups: Setups,
  budget: Budget,
  random: Random,
): Promise<{ finding?: Finding; coverage: Coverage }> {
  const tally = { setups: 0, exhausted: 0, positions: 0, walks: 0, longestWalk: 0 };
  const spentAt = (steps: number) => (): boolean => examiner.steps >= steps || budget.isLate();
  const isSpent = spentAt(budget.steps);
  const result = (finding?: Finding): { finding?: Finding; coverage: Coverage } => ({
    finding,
    coverage: { ...tally, exhaustive: setups.isAll && tally.exhausted === setups.listed.length },
  });

  for (const [index, start] of setups.listed.entries()) {
    if (index > 0 && isSpent()) break;
    // What a small setup leaves over goes to the larger ones after it.
    const share =
      (budget.steps / 2 - examiner.steps) / Math.ceil((setups.listed.length - index) / 2);
    const limits = { isSpent: spentAt(examiner.steps + share), positions: budget.positions };
    const { finding, positions, isComplete } = await search(oracle, examiner, start, limits);
    tally.setups++;
    tally.positions += positions;
    if (finding !== undefined) return result(finding);
    if (isComplete) tally.exhausted++;
  }

  while (!isSpent()) {
    const finding = await walk(oracle, examiner, setups.draw(), random, isSpent);
    tally.walks++;
    tally.longestWalk = Math.max(tally.longestWalk, examiner.at!.length);
    if (finding !== undefined) return result(finding);
    if (setups.isAll && setups.listed[0]!.expected.type === "done") break;
  }
  return result(await examiner.catchUp());
}
