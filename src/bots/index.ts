export type { Player } from "../core/agents/player.js";
export type { Review, ReviewedMove } from "../core/review.js";
export { breadthFirstBot } from "./breadth-first.js";
export { type BestPlay, type ExactSolver, exactSolver } from "./exact/solver.js";
export type { SolverLimits } from "./exact/budget.js";
export type { Obstacle } from "./exact/obstacles.js";
export { type MctsBudget, mctsBot } from "./mcts.js";
export { randomBot } from "./random.js";
export { reviewMatch, type ReviewSettings } from "./review.js";
