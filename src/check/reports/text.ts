import { field, paragraphs, table } from "../../base/layout.js";
import { count, grouped, listOf } from "../../base/phrases.js";
import { flatten, lines, type Styled, styled } from "../../base/styled.js";
import type { Script, Trials } from "../../core/capabilities/trials.js";
import { lawsReport } from "../../laws/report.js";
import type { TestResult } from "../../laws/test-game.js";
import type { CheckResult, Coverage, Failure, RuleResult } from "../result.js";
import { BASICS } from "../rule-groups.js";
import { dialogueFailureParts, gamesOf, leftOutList, unfollowed } from "./dialogue.js";

const STDERR_LINES = 15;
const DEFAULTS_ONLY =
  "Only the default options were tried. Give any others as flags, or list them as setups in the game's trials.";

/** A result for people to read, as plain text that is safe on a terminal. */
export function formatReport(result: CheckResult | TestResult): string {
  return flatten("laws" in result ? lawsReport(result) : report(result));
}

/** `again` is a command that shows the failure again. */
export function report(result: CheckResult, again?: string): Styled {
  const { verdict, game, failure, reason, dialogue } = result;
  const effort = `${count(result.steps, "request")} in ${count(result.games, "game")}`;
  if (failure !== undefined) {
    const others = result.rules.filter(
      ({ name, status }) => status === "failed" && !failure.rules.includes(name),
    );
    const areJudgedApart =
      result.rules.some(({ message }) => message !== undefined) &&
      (dialogue !== undefined || result.rules.some(({ status }) => status === "held"));
    return paragraphs([
      [styled("red", "FAIL"), ` ${game}: `, styled("bold", failure.message)],
      ...(dialogue ? dialogueFailureParts(failure) : failureParts(failure)),
      areJudgedApart
        ? rulesTable(result.rules)
        : others.length > 0
          ? ["Also failed:\n", rulesTable(others)]
          : undefined,
      dialogue?.unread && unfollowed(dialogue.unread),
      dialogue && leftOutList(dialogue),
      again && ["To see it again:\n  ", again],
    ]);
  }
  const headline: Styled =
    verdict === "pass"
      ? [styled("green", "PASS"), ` ${game}: no fault in ${effort}.`]
      : [styled("yellow", "INCONCLUSIVE"), ` ${game}: ${reason}`];
  return paragraphs([
    headline,
    dialogue ? gamesOf(dialogue) : coverageOf(result),
    rulesTable(result.rules),
    dialogue && leftOutList(dialogue),
  ]);
}

function rulesTable(rules: readonly RuleResult[]): Styled {
  return table(
    rules.map(({ status, name, summary, message = summary }) => [
      status,
      { name, summary: message },
    ]),
  );
}

export function failureParts(failure: Failure): (Styled | undefined)[] {
  const { earlier, expected, actual, hint, stderr, rules, shortest, moves } = failure;
  const answers = [
    field("expected", JSON.stringify(expected)),
    field(
      "actual",
      actual === null ? "no answer" : typeof actual === "string" ? actual : JSON.stringify(actual),
    ),
  ];
  const extent = moves.length === 0 ? "at the start" : `after ${count(moves.length, "move")}`;
  const claim = shortest && moves.length > 0 ? ", and no fewer show it from these options" : "";
  const tail = stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES);
  return [
    ...(earlier ?? []).map((game) => lines(["After this game:", ...scriptLines(game)])),
    lines([
      `It goes wrong ${extent}${claim}:`,
      ...scriptLines(failure),
      ...answers,
      field("rules", rules.join(", ")),
    ]),
    hint && ["Hint: ", hint],
    stderr.trim() &&
      lines([
        "The end of its standard error:",
        ...tail.map((line) => styled("dim", `  | ${line}`)),
      ]),
  ];
}

function scriptLines({ options, setup, moves, movers, chance }: Script): Styled[] {
  return [
    field("options", JSON.stringify(options)),
    ...(setup === undefined ? [] : [field("setup", JSON.stringify(setup))]),
    ...moves.map((move, index) => {
      const by = movers ? ` by seat ${movers[index]}` : "";
      const drawn = chance?.[index]?.length ? `, with chance ${JSON.stringify(chance[index])}` : "";
      return field(`move ${index + 1}`, JSON.stringify(move) + by + drawn);
    }),
  ];
}

/** Whether a master that accepts every move in its turn would have got through this check. */
export function triedNoRefusal({ refusals }: Coverage): boolean {
  return refusals !== undefined && Object.keys(refusals).every((code) => code === "NotYourTurn");
}

function refusalsOf(coverage: Coverage): string[] {
  if (coverage.refusals === undefined) return [];
  const codes = Object.keys(coverage.refusals).toSorted();
  if (!triedNoRefusal(coverage))
    return [`Tried moves that the rules refuse as ${listOf(codes, "or")}.`];
  return [
    `No move that the rules refuse was tried${codes.length > 0 ? ", but for moves out of turn" : ""}, so a master that accepts anything would pass.`,
    "If the game has such moves, list some as probes in its trials, or switch on a group that has some.",
  ];
}

function coverageOf({ coverage }: CheckResult): Styled {
  const { setups, exhausted, positions, walks, longestWalk, exhaustive } = coverage;
  if (setups === 0) return "Only the given moves were played.";
  return lines([
    `Searched ${count(setups, "setup")}, ${grouped(exhausted)} to the end: every listed move and probe from ${count(positions, "position")}.`,
    `Walked ${count(walks, "game")} at random, the longest of ${count(longestWalk, "move")}.`,
    ...refusalsOf(coverage),
    ...(coverage.defaultsOnly ? [DEFAULTS_ONLY] : []),
    exhaustive
      ? "That is every position of this setup that those moves reach, though not every way there."
      : "That is not everything: other setups, positions or histories may hold a fault.",
  ]);
}

/** A game's groups of rules, and which are checked by default. */
export function listGroups({ groups = [] }: Trials): Styled {
  return table([
    ["always", BASICS],
    ...groups.map((group) => [group.optional ? "off" : "on", group] as const),
  ]);
}
