import { firstDifference } from "../../core/difference.js";
import { fieldName, quote } from "../../core/phrases.js";
import { attempt, err, ok, type Result } from "../../core/result.js";
import { type GameTrace, traceGame } from "../../master/trace.js";
import type { JugMaster } from "./master.js";
import { DEFAULT_PUZZLE } from "./options.js";
import { jugsOf, type PlayerMsg, type Puzzle } from "./puzzle.js";

/** What a master did at one point of a game. */
export type Sighting =
  | { readonly type: "Step"; readonly prompt: Puzzle }
  | { readonly type: "Pure" }
  | { readonly type: "Threw"; readonly message: string };

/** The first fault that a tester found. */
export interface TestFailure {
  /** The moves that lead to it. */
  readonly moves: readonly PlayerMsg[];
  readonly expected: Sighting;
  readonly actual: Sighting;
  readonly message: string;
}

type Trace = GameTrace<Puzzle, PlayerMsg, void>;

/** Checks the first Step from 5/7, 2/4 and 2/5 litres, and the Step after each of the six pours. */
export function testOneStep(master: JugMaster): Result<void, TestFailure> {
  const at = (...amounts: number[]): Puzzle => ({
    jugs: jugsOf([7, 4, 5], amounts),
    goal: { jug: 2, amount: 1 },
  });
  const first = expect([], () => trace(master, at(5, 2, 2)), at(5, 2, 2));
  if (!first.ok) return first;

  const pours: readonly (readonly [PlayerMsg, Puzzle])[] = [
    [{ from: 0, to: 1 }, at(3, 4, 2)],
    [{ from: 0, to: 2 }, at(2, 2, 5)],
    [{ from: 1, to: 0 }, at(7, 0, 2)],
    [{ from: 1, to: 2 }, at(5, 0, 4)],
    [{ from: 2, to: 0 }, at(7, 2, 0)],
    [{ from: 2, to: 1 }, at(5, 4, 0)],
  ];
  for (const [move, after] of pours) {
    const next = expect([move], () => reply(first.value, move), after);
    if (!next.ok) return next;
  }
  return ok(undefined);
}

/** Plays the default puzzle's two winning moves, and expects Step, Step and then Pure. */
export function testUntilDone(master: JugMaster): Result<void, TestFailure> {
  const [opening, winning] = [
    { from: 2, to: 1 },
    { from: 2, to: 0 },
  ] as const;
  const halfway: Puzzle = { ...DEFAULT_PUZZLE, jugs: jugsOf([2, 3, 4], [0, 3, 1]) };

  const first = expect([], () => trace(master, DEFAULT_PUZZLE), DEFAULT_PUZZLE);
  if (!first.ok) return first;
  const second = expect([opening], () => reply(first.value, opening), halfway);
  if (!second.ok) return second;
  const last = expect([opening, winning], () => reply(second.value, winning), "Pure");
  return last.ok ? ok(undefined) : last;
}

/** The master gets a copy, so that one which changes its arguments cannot change what is expected. */
function trace(master: JugMaster, puzzle: Puzzle): Trace {
  const { jugs, goal } = structuredClone(puzzle);
  return master(traceGame<Puzzle, PlayerMsg>(), jugs, goal);
}

function reply(step: Trace, move: PlayerMsg): Trace {
  return step.type === "Step" ? step.next({ ...move }) : step;
}

function expect(
  moves: readonly PlayerMsg[],
  run: () => Trace,
  wanted: Puzzle | "Pure",
): Result<Trace, TestFailure> {
  const expected: Sighting =
    wanted === "Pure" ? { type: "Pure" } : { type: "Step", prompt: wanted };
  const when =
    moves.length === 0
      ? "At the start"
      : `After ${moves.map(({ from, to }) => `${from}→${to}`).join(", ")}`;
  const fail = (actual: Sighting, what: string): Result<never, TestFailure> =>
    err({ moves, expected, actual, message: `${when}, ${what}` });

  const ran = attempt(() => {
    const next = run();
    const seen: Sighting =
      next.type === "Step" ? { type: "Step", prompt: next.prompt } : { type: next.type };
    return { next, seen };
  });
  if (!ran.ok) return fail({ type: "Threw", message: ran.error }, `the master threw: ${ran.error}`);

  const { next, seen } = ran.value;
  const difference = firstDifference(expected, seen);
  if (difference === undefined) return ok(next);
  const field = fieldName(difference.path);
  return fail(
    seen,
    `${field} should be ${quote(difference.expected)}, but is ${quote(difference.actual)}.`,
  );
}
