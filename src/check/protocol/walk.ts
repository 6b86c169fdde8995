import { firstDifference } from "../../base/difference.js";
import type { Random } from "../../base/random.js";
import { take } from "../../base/sequences.js";
import type { Outcome } from "../../core/vocabulary.js";
import type { Examiner, Finding } from "./examiner.js";
import { extend, type Line, type Oracle } from "./oracle.js";

/** Walks are mostly short, to try many setups and endings, and now and then very long. */
const LENGTHS = [1, 2, 3, 4, 6, 8, 10, 12, 12, 16, 16, 24, 24, 40, 60, 300];
/** The extra moves allowed for reaching an ending, once a walk has its planned length. */
const MOVES_TO_FINISH = 12;
const PERCENT_PROBES = [0, 5, 15, 40];
const DRAWS = 4;
const IDEAL = 3;

interface WalkPlan {
  readonly length: number;
  readonly ending: Outcome;
}

/**
 * Plays one game at random, steered to a random length and ending. This finds faults that depend on
 * earlier moves.
 */
export async function walk(
  oracle: Oracle,
  examiner: Examiner,
  start: Line,
  random: Random,
  isSpent: () => boolean,
): Promise<Finding | undefined> {
  const { game, trials } = oracle;
  const { setup } = start.match.header;
  const plan: WalkPlan = {
    length: random.pick(LENGTHS),
    ending: random.pick(["won", "won", "lost"]),
  };
  const percentProbes = random.pick(PERCENT_PROBES);
  const listed = (line: Line): unknown[] => take(game.moves(line.expected.view, 0), 200);
  const probesAt = (line: Line): readonly unknown[] =>
    trials.probes?.(line.match.state) ?? listed(start);
  const repertoire = trials.repertoire?.(setup, random);

  function probe(line: Line): Line | undefined {
    if (trials.drawProbe && random.int(3) > 0)
      return extend(oracle, line, trials.drawProbe(line.match.state, random));
    const probes = probesAt(line);
    return probes.length > 0 ? extend(oracle, line, random.pick(probes)) : undefined;
  }

  function next(line: Line): Line | undefined {
    const odd = random.int(100) < percentProbes ? probe(line) : undefined;
    if (odd !== undefined) return odd;
    const moves = repertoire ?? listed(line);
    let best: { line: Line; worth: number } | undefined;
    for (let draw = 0; draw < DRAWS && moves.length > 0 && best?.worth !== IDEAL; draw++) {
      const drawn = extend(oracle, line, random.pick(moves));
      const worth = drawn ? worthOf(drawn, plan, random) : -1;
      if (drawn && worth > (best?.worth ?? -1)) best = { line: drawn, worth };
    }
    return best?.line;
  }

  for (let line: Line | undefined = start; line !== undefined; line = next(line)) {
    const finding = await examiner.visit(line);
    if (finding !== undefined) return finding;
    if (line.expected.type === "done" || line.length >= plan.length + MOVES_TO_FINISH || isSpent())
      break;
  }
  return undefined;
}

function worthOf({ parent, expected, length }: Line, plan: WalkPlan, random: Random): number {
  const isFinishing = length >= plan.length;
  if (expected.type === "done") {
    if (expected.outcome !== plan.ending) return 1;
    return isFinishing ? IDEAL : 2;
  }
  // A move that changes nothing belongs in a history, but a walk made of them would get nowhere.
  const isIdle = firstDifference(expected.view, parent?.expected.view) === undefined;
  if (isIdle) return !isFinishing && random.int(3) === 0 ? IDEAL : 0;
  return isFinishing ? 2 : IDEAL;
}
