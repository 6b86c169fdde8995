import { breadthFirstBot } from "../../bots/breadth-first.js";
import { exactSolver } from "../../bots/exact/solver.js";
import { mctsBot } from "../../bots/mcts.js";
import type { Player } from "../../core/agents/player.js";
import { hasNoSecrets } from "../../core/capabilities/capabilities.js";
import type { Referee } from "../referee/referee.js";

/** Each costs a few hundredths of a second. */
const MOST_POSITIONS = 20_000;
const ITERATIONS = 200;
/** The solver is given up once it has failed this much more often than not. */
const FAILED_SOLVES = 8;

/** A player for the wins that random play would miss: a long puzzle's, or one over a program that plays well. */
export function expertFor({ game, isProgram }: Referee): Player | undefined {
  if (!hasNoSecrets(game)) return undefined;
  if (isProgram.length === 1) return breadthFirstBot(game, { positions: MOST_POSITIONS });
  if (!isProgram.includes(true)) return undefined;
  const [solver, searcher] = [
    exactSolver(game, { maxStates: MOST_POSITIONS }),
    mctsBot(game, { iterations: ITERATIONS }),
  ];
  let credit = FAILED_SOLVES;
  return {
    choose(view, seat, random) {
      const solved = credit > 0 ? solver.solve(view) : undefined;
      credit += solved?.ok ? 1 : -1;
      return solved?.ok ? random.pick(solved.value.best) : searcher.choose(view, seat, random);
    },
  };
}
