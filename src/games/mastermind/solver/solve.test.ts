import { expect, test } from "vitest";
import { applyMove } from "../../../core/match/apply.js";
import { startMatch } from "../../../core/match/match.js";
import { mastermind } from "../game.js";
import { palette } from "../palette.js";
import { allCodes } from "../view.js";
import { solve, STRATEGIES, treeToJson } from "./index.js";

const boardOf = (secretLength, colours, distinct = false) => ({
  secretLength,
  availablePegs: palette(colours),
  distinct,
});

// For 4 × 6: Knuth 1977, Irving 1979 (expected), Neuwirth 1982 (entropy), Kooi 2005 (parts).
test.each([
  ["simple", 6, false, 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]],
  ["knuth", 6, false, 5801, [1, 6, 62, 533, 694]],
  ["expected", 6, false, 5696, [1, 10, 54, 645, 583, 3]],
  ["parts", 6, false, 5668, [1, 12, 72, 635, 569, 7]],
  ["entropy", 6, false, 5722, [1, 4, 71, 612, 596, 12]],
  ["simple", 10, true, 28_024, [1, 13, 108, 596, 1668, 1768, 752, 129, 5]],
  ["knuth", 10, true, 27_139, [1, 3, 44, 515, 2124, 2151, 202]],
  ["expected", 10, true, 26_551, [1, 4, 59, 574, 2430, 1885, 87]],
  ["parts", 10, true, 26_751, [1, 11, 80, 556, 2277, 1929, 183, 3]],
  ["entropy", 10, true, 26_424, [1, 5, 62, 611, 2483, 1779, 98, 1]],
])("%s at 4 × %i, distinct: %s, totals %i", (strategy, colours, distinct, total, histogram) => {
  expect(solve(boardOf(4, colours, distinct), { strategy })).toMatchObject({
    total,
    histogram,
    worst: histogram.length,
  });
});

test.each([
  [1, 1, 1],
  [16, 1, 1],
  [1, 36, 666],
  [2, 2, 8],
  [2, 3, 21],
  [2, 4, 45],
  [2, 5, 81],
  [2, 6, 132],
  [2, 8, 284],
  [2, 10, 517],
  [3, 2, 18],
  [3, 3, 73],
  [3, 4, 206],
  [3, 6, 854],
  [3, 9, 3596],
  [4, 2, 44],
  [4, 3, 246],
  [4, 4, 905],
  [4, 6, 5625],
  [5, 2, 97],
])("the optimum for %i × %i is %i", (places, colours, total) => {
  expect(solve(boardOf(places, colours), { strategy: "optimal" }).total).toBe(total);
});

test("at 4 × 6 five guesses cost one more in all (Koyama and Lai 1993), and four are too few", () => {
  const within = (maxGuesses) => solve(boardOf(4, 6), { strategy: "optimal", maxGuesses });
  expect(within(5)).toMatchObject({ total: 5626, worst: 5, average: 5626 / 1296 });
  expect(within(4)).toEqual({ status: "impossible" });
});

test("a heuristic's worst case is compared with maxGuesses", () => {
  const within = (maxGuesses) => solve(boardOf(4, 6), { strategy: "simple", maxGuesses });
  expect(within(8)).toEqual({ status: "impossible", worst: 9 });
  expect(within(9).status).toBe("solved");
});

test.each(STRATEGIES)("the exported tree of %s wins for every secret by the rules", (strategy) => {
  for (const board of [boardOf(3, 4), boardOf(3, 5, true), boardOf(1, 4), boardOf(3, 1)]) {
    const solved = solve(board, { strategy });
    const root = JSON.parse(JSON.stringify(treeToJson(board, solved.tree)));
    const lengths = Array.from(allCodes(board), (secret) => guessesToWin(board, root, secret));
    const histogram = solved.histogram.map((_, i) => lengths.filter((n) => n === i + 1).length);
    expect(solved).toMatchObject({
      histogram,
      total: lengths.reduce((sum, length) => sum + length),
      opening: root.guess,
    });
  }
});

function guessesToWin({ availablePegs, distinct }, root, secret) {
  let match = startMatch(mastermind, { availablePegs, distinct, secret }).value;
  for (let node = root; ;) {
    match = applyMove(mastermind, match, 0, { guess: node.guess }).value;
    if (match.state.status === "WON") return node.canWin ? match.version : NaN;
    const { feedback } = mastermind.view(match.state, 0).guesses.at(-1);
    const blacks = feedback.filter((peg) => peg === "BLACK").length;
    node = node.replies.find(
      ({ black, white }) => black === blacks && white === feedback.length - blacks,
    ).next;
  }
}

test("a board beyond a limit is refused, with the value that would do", () => {
  expect(solve(boardOf(8, 10), { strategy: "knuth" })).toEqual({
    status: "beyond-limit",
    limit: "codes",
    allowed: 1_000_000,
    needed: 100_000_000,
  });
  expect(solve(boardOf(5, 8), { strategy: "optimal" }).limit).toBe("megabytes");

  const within = (megabytes) =>
    solve(boardOf(4, 4), { strategy: "optimal", limits: { megabytes } });
  const { needed } = within(1);
  expect(within(needed - 1).status).toBe("beyond-limit");
  expect(within(needed).total).toBe(905);
});

test.each([
  [{ opening: ["Red"] }, "is not a code of this board"],
  [{ opening: ["Red", "Pink"] }, "is not a code of this board"],
  [{ opening: ["Red", "Red"] }, "is not a code of this board"],
  [{ maxGuesses: 2.5 }, "must be a whole number"],
])("%j is the caller's mistake", (request, message) => {
  expect(() => solve(boardOf(2, 3, true), { strategy: "knuth", ...request })).toThrow(message);
});

test.each([
  ["knuth", boardOf(4, 9)],
  ["optimal", boardOf(4, 6)],
])("the progress of %s rises to 1", (strategy, board) => {
  const fractions = [];
  solve(board, { strategy, onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted((one, other) => one - other));
  expect(fractions.at(-1)).toBe(1);
});
