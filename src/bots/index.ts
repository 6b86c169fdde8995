export type { Player } from "../core/player.js";
export { breadthFirstBot } from "./breadth-first.js";
export { type MctsBudget, mctsBot } from "./mcts.js";
export { randomBot } from "./random.js";
