import { err, type GameTrace, ok, type Result, traceGame } from "turnwise";
import { attempt, fieldName, firstDifference, quote } from "turnwise/base";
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
  /** Where the tester started, and the moves that lead to the fault. */
  readonly puzzle: Puzzle;
  readonly moves: readonly PlayerMsg[];
  readonly expected: Sighting;
  readonly actual: Sighting;
  readonly message: string;
}

type Trace = GameTrace<Puzzle, PlayerMsg, void>;

/** A master some moves into a game. */
interface Visit {
  readonly puzzle: Puzzle;
  readonly moves: readonly PlayerMsg[];
  readonly trace: Trace;
}

/** Checks the first Step from 5/7, 2/4 and 2/5 litres, and the Step after each of the six pours. */
export function testOneStep(master: JugMaster): Result<void, TestFailure> {
  const at = (...amounts: number[]): Puzzle => ({
    jugs: jugsOf([7, 4, 5], amounts),
    goal: { jug: 2, amount: 1 },
  });
  const first = begin(master, at(5, 2, 2));
  const pours: readonly (readonly [PlayerMsg, Puzzle])[] = [
    [{ from: 0, to: 1 }, at(3, 4, 2)],
    [{ from: 0, to: 2 }, at(2, 2, 5)],
    [{ from: 1, to: 0 }, at(7, 0, 2)],
    [{ from: 1, to: 2 }, at(5, 0, 4)],
    [{ from: 2, to: 0 }, at(7, 2, 0)],
    [{ from: 2, to: 1 }, at(5, 4, 0)],
  ];
  for (const [move, prompt] of pours) {
    const next = after(first, move, { type: "Step", prompt });
    if (!next.ok) return next;
  }
  return ok(undefined);
}

/** Plays the default puzzle's two winning moves, and expects Step, Step and then Pure. */
export function testUntilDone(master: JugMaster): Result<void, TestFailure> {
  const halfway: Puzzle = { ...DEFAULT_PUZZLE, jugs: jugsOf([2, 3, 4], [0, 3, 1]) };
  const first = begin(master, DEFAULT_PUZZLE);
  const second = after(first, { from: 2, to: 1 }, { type: "Step", prompt: halfway });
  const last = after(second, { from: 2, to: 0 }, { type: "Pure" });
  return last.ok ? ok(undefined) : last;
}

function begin(master: JugMaster, puzzle: Puzzle): Result<Visit, TestFailure> {
  // The master gets a copy, so that one which changes its arguments cannot change what is expected.
  const { jugs, goal } = structuredClone(puzzle);
  const run = (): Trace => master(traceGame<Puzzle, PlayerMsg>(), jugs, goal);
  return expect(puzzle, [], run, { type: "Step", prompt: puzzle });
}

function after(
  visit: Result<Visit, TestFailure>,
  move: PlayerMsg,
  expected: Sighting,
): Result<Visit, TestFailure> {
  if (!visit.ok) return visit;
  const { puzzle, moves, trace } = visit.value;
  const run = (): Trace => (trace.type === "Step" ? trace.next({ ...move }) : trace);
  return expect(puzzle, [...moves, move], run, expected);
}

function expect(
  puzzle: Puzzle,
  moves: readonly PlayerMsg[],
  run: () => Trace,
  expected: Sighting,
): Result<Visit, TestFailure> {
  const pours = moves.map(({ from, to }) => `${from}→${to}`).join(", ");
  const fail = (actual: Sighting, what: string): Result<never, TestFailure> =>
    err({
      puzzle,
      moves,
      expected,
      actual,
      message: `${pours ? `After ${pours}` : "At the start"}, ${what}`,
    });

  const ran = attempt(() => {
    const trace = run();
    const seen: Sighting =
      trace.type === "Step" ? { type: "Step", prompt: trace.prompt } : { type: trace.type };
    return { trace, seen };
  });
  if (!ran.ok) return fail({ type: "Threw", message: ran.error }, `the master threw: ${ran.error}`);

  const { trace, seen } = ran.value;
  const difference = firstDifference(expected, seen);
  if (difference === undefined) return ok({ puzzle, moves, trace });
  const { path, expected: wanted, actual } = difference;
  return fail(seen, `${fieldName(path)} should be ${quote(wanted)}, but is ${quote(actual)}.`);
}
