import { firstDifference } from "../../../base/difference.js";
import type { Random } from "../../../base/random.js";
import { attempt } from "../../../base/result.js";
import type { Outcome, Seat } from "../../../core/vocabulary.js";
import { oddMoves } from "../../../laws/odd-moves.js";
import type { Examiner, Finding } from "../examiner.js";
import { extend, type Line, moversAt, type Oracle } from "../oracle.js";
import type { MasterAnswer } from "../subjects/messages.js";
import { listedAt, outOfTurnAt, probesAt } from "./moves.js";

/** Walks are mostly short, to try many setups and endings, and now and then very long. */
const LENGTHS = [1, 2, 3, 4, 6, 8, 10, 12, 12, 16, 16, 24, 24, 40, 60, 300];
/**
 * By protocol, the endings that seat 0 is steered to, and the extra moves allowed for reaching one
 * once a walk has its planned length. With other seats or with chance, an end is seldom near.
 */
const FINISHES = {
  1: { endings: ["won", "won", "lost"], moves: 12 },
  2: { endings: ["won", "lost", "draw"], moves: 100 },
} as const;
const MOST_LISTED = 200;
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
  const finish = FINISHES[oracle.protocol];
  const plan: WalkPlan = {
    length: random.pick(LENGTHS),
    ending: random.pick(finish.endings),
  };
  const percentProbes = random.pick(PERCENT_PROBES);
  const repertoire = trials.repertoire?.(setup, random);

  function probe(line: Line, seat: Seat): Line | undefined {
    const outOfTurn = start.match.header.seats > 1 && random.int(3) === 0;
    const early = outOfTurn ? outOfTurnAt(oracle, line) : [];
    if (early.length > 0) return extend(oracle, line, random.pick(early));
    if (trials.drawProbe && random.int(3) > 0)
      return extend(oracle, line, { seat, move: trials.drawProbe(line.match.state, random) });
    if (!trials.drawProbe && !trials.probes && random.int(3) > 0) return oddMove(line, seat);
    const probes = probesAt(oracle, line, MOST_LISTED);
    return probes.length > 0
      ? extend(oracle, line, { seat, move: random.pick(probes) })
      : undefined;
  }

  /** For a game without probes, a listed move that is slightly changed. */
  function oddMove(line: Line, seat: Seat): Line | undefined {
    const moves = oddMoves(game, listedAt(oracle, line, MOST_LISTED, seat), random);
    // If the rules throw at it, that is for `turnwise test` to report. It says nothing of a master.
    const odd = attempt(() => extend(oracle, line, { seat, move: random.pick(moves) }));
    return odd.ok ? odd.value : undefined;
  }

  function next(line: Line): Line | undefined {
    const movers = moversAt(line);
    const seat = movers.length > 1 ? random.pick(movers) : movers[0]!;
    const odd = random.int(100) < percentProbes ? probe(line, seat) : undefined;
    if (odd !== undefined) return odd;
    const moves = repertoire ?? listedAt(oracle, line, MOST_LISTED, seat);
    let best: { line: Line; worth: number } | undefined;
    for (let draw = 0; draw < DRAWS && moves.length > 0 && best?.worth !== IDEAL; draw++) {
      const drawn = extend(oracle, line, { seat, move: random.pick(moves) });
      const worth = drawn ? worthOf(drawn, plan, random) : -1;
      if (drawn && worth > (best?.worth ?? -1)) best = { line: drawn, worth };
    }
    return best?.line;
  }

  for (let line: Line | undefined = start; line !== undefined; line = next(line)) {
    const finding = await examiner.visit(line);
    if (finding !== undefined) return finding;
    if (line.expected.type === "done" || line.length >= plan.length + finish.moves || isSpent())
      break;
  }
  return undefined;
}

function worthOf({ parent, expected, length }: Line, plan: WalkPlan, random: Random): number {
  const isFinishing = length >= plan.length;
  if (expected.type === "done") {
    if ((expected.outcome ?? expected.outcomes?.[0]) !== plan.ending) return 1;
    return isFinishing ? IDEAL : 2;
  }
  // A move that changes nothing belongs in a history, but a walk made of them would get nowhere.
  const isIdle = firstDifference(shownBy(expected), shownBy(parent!.expected)) === undefined;
  if (isIdle) return !isFinishing && random.int(3) === 0 ? IDEAL : 0;
  return isFinishing ? 2 : IDEAL;
}

function shownBy({ view, toMove, views }: MasterAnswer): unknown {
  return views ? { toMove, views } : view;
}
