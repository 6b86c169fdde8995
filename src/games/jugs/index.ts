export { jugs } from "./game.js";
export { jugGame, type JugMaster } from "./master.js";
export { jugIO, jugTraceIO, playIO, playTraceIO } from "./play.js";
export { type Goal, type Jug, type PlayerMsg, pour, type Puzzle } from "./puzzle.js";
export type { JugTypes } from "./rules.js";
export { type Sighting, type TestFailure, testOneStep, testUntilDone } from "./testers.js";
