export type { Player } from "../core/player.js";
export { type EvalPlayer, type EvalSettings, evaluate, type Evaluation } from "./evaluate.js";
export type { PlayerScore } from "./player-score.js";
export { formatEvaluation } from "./report.js";
export type { Forfeit } from "./scored-game.js";
