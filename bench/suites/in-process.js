import { workload } from "../processes.js";

export const cases = [
  {
    name: "moves in process, tic-tac-toe",
    unit: "moves/s",
    run: workload("moves.js"),
    peers: [{ name: "boardgame.io's reducer", run: workload("moves.js", "peer") }],
  },
  {
    name: "tree search, tic-tac-toe",
    unit: "iterations/s",
    run: workload("tree-search.js"),
    peers: [{ name: "boardgame.io's MCTSBot", run: workload("tree-search.js", "peer") }],
  },
];
