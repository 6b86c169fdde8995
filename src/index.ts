export {
  type BoardSource,
  type Capabilities,
  hidesNothing,
  type Lazy,
} from "./core/capabilities/capabilities.js";
export type { Console } from "./master/console.js";
export {
  accept,
  defineGame,
  type Game,
  type MoveContext,
  type TypesOf,
  withCapabilities,
} from "./core/game.js";
export { applyEntry, applyMove, applyResign, applyUndo } from "./core/match/apply.js";
export {
  type AnyEntry,
  type Ending,
  endingOf,
  type Entry,
  type Header,
  latestEntry,
  type Match,
  startMatch,
  statusOf,
} from "./core/match/match.js";
export { type Random, type Seed, seededRandom } from "./base/random.js";
export {
  formatRecord,
  historyOf,
  type MatchRecord,
  type ParsedRecord,
  parseRecord,
  type RecordError,
  type RestoredRecord,
  restoreRecord,
} from "./record/record.js";
export { type Refusal, reject, type Rejection, rejectOptions } from "./core/rejection.js";
export { err, ok, type Result } from "./base/result.js";
export type { EndedBy, Resignation } from "./core/match/resignation.js";
export { ranked } from "./core/match/scores.js";
export { defineStepGame } from "./core/step-game.js";
export type {
  Appraisal,
  Hint,
  PayoffChange,
  Remaining,
  Secrets,
  Strategies,
} from "./core/capabilities/strategies.js";
export { seatName, type Style, type Styled, styled } from "./base/styled.js";
export type { Text, Turn } from "./core/capabilities/text.js";
export { type AttemptTrials, attemptTrials } from "./core/capabilities/attempts.js";
export { illegalMoves } from "./core/illegal-moves.js";
export type {
  Fact,
  Moment,
  Refereeing,
  SecretSearch,
  Shown,
  ShownTurn,
  Terms,
} from "./core/capabilities/referee.js";
export type {
  MasterForm,
  RuleGroup,
  Script,
  TesterFailure,
  Trials,
} from "./core/capabilities/trials.js";
export type {
  GameTypes,
  NonEmpty,
  Outcome,
  Seat,
  Seen,
  Status,
  Viewer,
} from "./core/vocabulary.js";
export { type GameMaster, gameMaster, type Prompt, type Reply } from "./master/game-master.js";
export { type IO, type IOEffect, ioGame, walkTrace } from "./master/io.js";
export type { Effect, Kind } from "./master/kind.js";
export { again, finish, type MonadGame, type Round } from "./master/monad-game.js";
export { type GameTrace, Pure, Step, type TraceEffect, traceGame } from "./master/trace.js";
export type { OpenedFile, TextFile } from "./base/word-list/text-file.js";
export { defineFlags, type GameFile, type GameFlags } from "./core/capabilities/flags.js";
export type { Player, TimeLeft } from "./core/agents/player.js";
export {
  defineSolver,
  type Solution,
  type Solver,
  type SolverRequest,
} from "./core/capabilities/solver.js";
