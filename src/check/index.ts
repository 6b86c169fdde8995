export { check, type CheckSettings } from "./protocol/check.js";
export { program, type ProgramSettings } from "./protocol/subjects/program-subject.js";
export { formatReport } from "./reports/text.js";
export {
  checkDialogue,
  type DialogueFile,
  type DialogueSettings,
} from "./dialogue/check-dialogue.js";
export type {
  CheckResult,
  Coverage,
  DialogueResult,
  Failure,
  RuleResult,
  Verdict,
} from "./result.js";
export type { Subject } from "./protocol/subjects/subject.js";
export { inProcess, type Master } from "./protocol/subjects/trace-subject.js";
export { type Given, given, givenSetup, shouldFailWith, shouldSucceedWith } from "../laws/given.js";
export type { Law } from "../laws/laws.js";
export { type LawResult, testGame, type TestResult, type TestSettings } from "../laws/test-game.js";
