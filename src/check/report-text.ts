import { count, grouped } from "../core/phrases.js";
import { flatten, joinStyled, type Styled, styled } from "../core/styled.js";
import type { Script, Trials } from "../core/trials.js";
import type { CheckResult, Failure, RuleResult } from "./result.js";
import { BASICS } from "./rule-groups.js";

const STDERR_LINES = 15;

/** A result for people to read, as plain text that is safe on a terminal. */
export function formatReport(result: CheckResult): string {
  return flatten(report(result));
}

/** `again` is a command that shows the failure again. */
export function report(result: CheckResult, again?: string): Styled {
  const { verdict, game, failure, reason } = result;
  const effort = `${count(result.steps, "request")} in ${count(result.games, "game")}`;
  if (failure !== undefined) {
    return paragraphs([
      [styled("red", "FAIL"), ` ${game}: `, styled("bold", failure.message)],
      ...failureParts(failure),
      again && ["To see it again:\n  ", again],
    ]);
  }
  const headline: Styled =
    verdict === "pass"
      ? [styled("green", "PASS"), ` ${game}: no fault in ${effort}.`]
      : [styled("yellow", "INCONCLUSIVE"), ` ${game}: ${reason}`];
  return paragraphs([
    headline,
    coverageOf(result),
    table(result.rules.map((rule) => [rule.status, rule])),
  ]);
}

function failureParts(failure: Failure): (Styled | undefined)[] {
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
    earlier && lines(["After this game:", ...scriptLines(earlier)]),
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

function scriptLines({ options, moves }: Script): Styled[] {
  return [
    field("options", JSON.stringify(options)),
    ...moves.map((move, index) => field(`move ${index + 1}`, JSON.stringify(move))),
  ];
}

function coverageOf({ coverage }: CheckResult): Styled {
  const { setups, exhausted, positions, walks, longestWalk, exhaustive } = coverage;
  if (setups === 0) return "Only the given moves were played.";
  return lines([
    `Searched ${count(setups, "setup")}, ${grouped(exhausted)} to the end: every move from ${count(positions, "position")}.`,
    `Walked ${count(walks, "game")} at random, the longest of ${count(longestWalk, "move")}.`,
    exhaustive
      ? "That is every position of this setup, though not every way of getting there."
      : "That is not everything: other setups, positions or histories may hold a fault.",
  ]);
}

function table(rows: readonly (readonly [string, Pick<RuleResult, "name" | "summary">])[]): Styled {
  const width = Math.max(...rows.map(([, { name }]) => name.length));
  return lines(
    rows.map(([status, { name, summary }]) => [
      "  ",
      styled(status === "held" ? "green" : "dim", status.padEnd(10)),
      `${name.padEnd(width)}  `,
      styled("dim", summary),
    ]),
  );
}

function field(label: string, value: string): Styled {
  return ["  ", styled("dim", label.padEnd(10)), value];
}

function lines(pieces: readonly Styled[]): Styled {
  return joinStyled(pieces, "\n");
}

function paragraphs(pieces: readonly (Styled | undefined)[]): Styled {
  return joinStyled(
    pieces.flatMap((piece) => (piece ? [piece] : [])),
    "\n\n",
  );
}

/** A game's groups of rules, and which are checked by default. */
export function listGroups({ groups = [] }: Trials): Styled {
  return table([
    ["always", BASICS],
    ...groups.map((group) => [group.optional ? "off" : "on", group] as const),
  ]);
}
