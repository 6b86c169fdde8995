import { workload } from "../processes.js";

export const cases = [
  {
    name: "moves in process, tic-tac-toe",
    unit: "moves/s",
    target: "a ratio of at least 100",
    run: workload("moves.js"),
    peers: [{ name: "boardgame.io's reducer", run: workload("moves.js", "peer") }],
  },
  {
    name: "tree search, tic-tac-toe",
    unit: "iterations/s",
    target: "a ratio of at least 50",
    run: workload("tree-search.js"),
    peers: [{ name: "boardgame.io's MCTSBot", run: workload("tree-search.js", "peer") }],
  },
];
