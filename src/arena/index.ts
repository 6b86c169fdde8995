export type { AsyncPlayer, Forfeit } from "../core/agents/agent.js";
export type { Briefing, SeenEntry } from "../core/agents/briefing.js";
export type { Player } from "../core/agents/player.js";
export type { Contestant } from "./contestant.js";
export { type EvalSettings, evaluate, type Evaluation } from "./eval/evaluate.js";
export type { PlayerScore } from "./eval/player-score.js";
export { formatEvaluation } from "./eval/report.js";
export { formatTournament } from "./tournament/report.js";
export type { PlayerStanding } from "./tournament/standings.js";
export {
  tournament,
  type TournamentResult,
  type TournamentSettings,
} from "./tournament/tournament.js";
