export type { Player } from "../core/player.js";
export {
  type EvalPlayer,
  type EvalSettings,
  evaluate,
  type Evaluation,
  type PlayerScore,
} from "./evaluate.js";
export { formatEvaluation } from "./report.js";
export type { Forfeit } from "./scored-game.js";
