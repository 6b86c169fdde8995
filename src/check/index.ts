export { check, type CheckSettings } from "./check.js";
export { program, type ProgramSettings } from "./program-subject.js";
export { formatReport } from "./report-text.js";
export type { CheckResult, Coverage, Failure, RuleResult, Verdict } from "./result.js";
export type { Subject } from "./subject.js";
export { inProcess, type Master } from "./trace-subject.js";
export { type Given, given, shouldFailWith, shouldSucceedWith } from "./given.js";
export type { Law } from "./laws/laws.js";
export { type LawResult, testGame, type TestResult, type TestSettings } from "./laws/test-game.js";
