export type {
  AnySeatRequest,
  Board,
  Clock,
  Created,
  Daily,
  Disclosure,
  GameInfo,
  Invitation,
  InvitationInfo,
  Lobby,
  LobbyMatch,
  Log,
  LogItem,
  SeatInfo,
  SeatRequest,
  Settings,
  Snapshot,
  Takeback,
  Tally,
  TimeControl,
} from "../host/api.js";
export type { Review, ReviewedMove } from "../core/review.js";
export type { Hint } from "../core/capabilities/strategies.js";
export { type Answer, type Client, connect, type MatchClient, type NewMatch } from "./client.js";
export type { Problem } from "./problem.js";
export { type ClientSettings, newKey } from "./request.js";
export type { StreamSettings } from "./stream.js";
