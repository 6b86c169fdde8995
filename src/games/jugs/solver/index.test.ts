import fc from "fast-check";
import { expect, test } from "vitest";
import { played } from "../../../../test/support/matches.js";
import { range } from "../../../base/sequences.js";
import { jugs } from "../game.js";
import { isSolved, jugsOf, pour } from "../puzzle.js";
import { bitmapStore } from "./bitmap-store.js";
import { hashStore } from "./hash-store.js";
import { solve } from "./index.js";

const MAX = Number.MAX_SAFE_INTEGER;

const puzzleOf = (capacities, amounts, jug, amount) => ({
  jugs: jugsOf(capacities, amounts),
  goal: { jug, amount },
});
const amountsOf = (list) => list.map(({ amount }) => amount);
const wins = (puzzle, moves) => played(jugs, puzzle, moves).outcome === "won";

/** The plain twin: every state that the rules can reach, with its distance, nearest first. */
function reachable(puzzle) {
  const seen = new Map([[amountsOf(puzzle.jugs).join(), { ...puzzle, pours: 0 }]]);
  for (const state of seen.values()) {
    for (const move of jugs.moves(state, 0)) {
      const next = pour(state.jugs, move).value;
      const key = amountsOf(next).join();
      if (!seen.has(key)) seen.set(key, { ...state, jugs: next, pours: state.pours + 1 });
    }
  }
  return [...seen.values()];
}

const smallJug = fc
  .tuple(fc.nat(9), fc.nat(9))
  .map(([a, b]) => ({ capacity: Math.max(a, b), amount: Math.min(a, b) }));

/** Few states, in litres of any size: the largest unit takes totals past 2^53. */
const puzzles = fc
  .tuple(
    fc.array(smallJug, { minLength: 1, maxLength: 5 }),
    fc.nat(3),
    fc.nat(9),
    fc.constantFrom(1, 1, 29, 1000, 2 ** 32, Math.floor(MAX / 9)),
  )
  .map(([list, jug, amount, unit]) => ({
    jugs: list.map((each) => ({ capacity: each.capacity * unit, amount: each.amount * unit })),
    goal: { jug: jug % list.length, amount: amount * unit },
  }));

test.each([
  [[2, 3, 4], [0, 0, 4], 0, 1, 9, 2],
  [[7, 4, 5], [5, 2, 2], 2, 1, 17, 3],
  [[8, 5, 3], [8, 0, 0], 0, 4, 16, 7],
  [[8, 5, 3], [8, 0, 0], 1, 4, 16, 6],
  [[12, 8, 5], [12, 0, 0], 0, 6, 25, 7],
  [[12, 8, 5], [12, 0, 0], 1, 6, 25, 6],
  [[10, 7, 3], [10, 0, 0], 0, 5, 20, 9],
  [[12, 7, 5], [12, 0, 0], 0, 6, 24, 11],
  [[16, 9, 7], [16, 0, 0], 0, 8, 32, 15],
  [[24, 13, 11, 5], [24, 0, 0, 0], 0, 8, 503, 2],
  [[10, 7, 4], [0, 7, 4], 1, 2, 21, 8],
  [[144, 89, 55], [144, 0, 0], 0, 72, 288, 143],
  [[8, 6, 4], [8, 0, 0], 0, 3, 9, undefined],
  [[12, 9, 6], [12, 0, 0], 1, 4, 9, undefined],
  [[8, 5, 3], [8, 0, 0], 2, 4, 16, undefined],
  [[8, 5, 3], [2, 1, 0], 0, 4, 9, undefined],
  [[3, 5], [0, 0], 1, 4, 1, undefined],
  [[5, 3], [5, 0], 0, 4, 2, undefined],
  [[5], [3], 0, 2, 1, undefined],
  [[8, 5, 3], [8, 0, 0], 0, 8, 16, 0],
  [[5], [3], 0, 3, 1, 0],
  [[0, 5, 3], [0, 5, 0], 0, 0, 2, 0],
  [[0, 5, 3], [0, 5, 0], 0, 1, 2, undefined],
  [[0, 0], [0, 0], 1, 0, 1, 0],
  [[8, 5, 3], [8, 0, 0], 0, 0, 16, 2],
  [range(20).map(() => 1), range(20).map((jug) => Number(jug < 2)), 19, 1, 190, 1],
  [[401, 211, 157, 101], [401, 0, 0, 0], 0, 200, 135968, 12],
])("%j from %j, jug #%d = %d", (capacities, amounts, jug, amount, states, shortest) => {
  const puzzle = puzzleOf(capacities, amounts, jug, amount);
  const explored = solve(puzzle, { explore: true });
  expect(explored).toMatchObject({
    type: shortest === undefined ? "unsolvable" : "solved",
    states,
  });
  expect(explored.moves?.length).toBe(shortest);
  expect(solve(puzzle).moves).toEqual(explored.moves);
  expect(wins(puzzle, explored.moves ?? [])).toBe(shortest !== undefined);
});

test("it counts and solves as the plain twin does, and its solutions win", () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const states = reachable(puzzle);
      const shortest = states.find(isSolved)?.pours;
      const explored = solve(puzzle, { explore: true });
      expect([explored.states, explored.moves?.length]).toEqual([states.length, shortest]);
      expect(solve(puzzle).moves?.length).toBe(shortest);
      expect(wins(puzzle, explored.moves ?? [])).toBe(shortest !== undefined);
    }),
    { numRuns: 300 },
  );
});

test("both stores find the twin's states in the twin's order", () => {
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const expected = reachable(puzzle).map((state) => amountsOf(state.jugs));
      for (const store of [hashStore(puzzle.jugs), bitmapStore(puzzle.jugs, 2 ** 20)]) {
        if (store === undefined) continue;
        store.grow(2 ** 14);
        for (let first = 0, end = 1; first < end; first = end, end = store.size())
          store.expand(first, end, new Int32Array(2 ** 14));
        expect(range(store.size()).map((state) => Array.from(store.read(state)))).toEqual(expected);
      }
    }),
  );
});

test("single litres count where the total is past 2^53", () => {
  const puzzle = puzzleOf([MAX, MAX, MAX, 3], [MAX - 2, MAX, MAX - 3, 1], 0, MAX - 4);
  const solution = solve(puzzle, { explore: true });
  expect(solution.states).toBe(reachable(puzzle).length);
  expect(wins(puzzle, solution.moves)).toBe(true);
});

test("a litre can go to any of 100 jugs", () => {
  const puzzle = puzzleOf(Array(100).fill(1), [1, ...Array(99).fill(0)], 99, 1);
  const moves = [{ from: 0, to: 99 }];
  expect(solve(puzzle, { explore: true })).toEqual({ type: "solved", states: 100, moves });
});

test("a long solution is found whole, with progress on the way", () => {
  const reports = [];
  const puzzle = puzzleOf([100_000, 50_001, 49_999], [100_000, 0, 0], 0, 50_000);
  expect(solve(puzzle, { onProgress: (states) => reports.push(states) }).moves.length).toBe(99_999);
  expect(reports[1]).toBeGreaterThan(reports[0]);
});

test.each([
  [puzzleOf([8, 5, 3], [8, 0, 0], 2, 4), "jug #2 holds at most 3 litres"],
  [puzzleOf([8, 5, 3], [2, 1, 0], 0, 4), "the jugs hold only 3 litres in all"],
  [puzzleOf([MAX, MAX, 2], [MAX, MAX, 1], 0, MAX - 2), "no room for the rest"],
  [puzzleOf([8, 6, 4], [8, 0, 0], 0, 3), "a multiple of 2 litres"],
  [puzzleOf([5, 3], [5, 0], 0, 4), "no order of pours"],
])("an unsolvable puzzle says why: %#", (puzzle, reason) => {
  expect(solve(puzzle).reason).toContain(reason);
});

test("a limit of states gives the true answer or none, and exactly enough is enough", () => {
  fc.assert(
    fc.property(puzzles, fc.integer({ min: 1, max: 30 }), fc.boolean(), (puzzle, most, explore) => {
      const whole = solve(puzzle, { explore });
      const cut = { type: "inconclusive", limit: "maxStates", states: most };
      expect(solve(puzzle, { explore, maxStates: most })).toMatchObject(
        whole.states <= most ? whole : cut,
      );
    }),
    { numRuns: 300 },
  );
});

test("a count that is cut short keeps the solution that it passed", () => {
  const puzzle = puzzleOf([2, 3, 4], [0, 0, 4], 0, 1);
  const solution = solve(puzzle, { explore: true, maxStates: 8 });
  expect(solution).toMatchObject({ type: "inconclusive", moves: solve(puzzle).moves });
});

test("with many large jugs, memory is the limit that ends the search", () => {
  const capacities = range(100).map((jug) => MAX - jug * jug);
  const puzzle = puzzleOf(capacities, Array(100).fill(2 ** 52), 0, 2 ** 50 + 1);
  const solution = solve(puzzle, { maxMegabytes: 32 });
  expect(solution).toMatchObject({ type: "inconclusive", limit: "maxMegabytes" });
  expect(solution.states * 100 * 8).toBeLessThan(32 * 2 ** 20);
});
