import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { fourInARow as game } from "./game.js";
import { faultIn } from "./rules.js";

const SMALL = { width: 4, height: 4 };
const after = (columns, options = {}) =>
  played(
    game,
    options,
    Array.from(columns, (digit) => ({ column: Number(digit) })),
  );
const linesOf = ({ view }) =>
  view.lines.map((line) => line.map(({ column, row }) => `${column}${row}`).join(" "));

test("seat 0 begins, on an empty grid of 7 by 6", () => {
  expect(after("").view).toEqual({
    columns: [[], [], [], [], [], [], []],
    height: 6,
    turn: 0,
    lines: [],
  });
});

test("a disc lands on those in its column", () => {
  expect(after("224", SMALL).view).toMatchObject({ columns: [[], [0, 1], [], [0]], turn: 1 });
});

test.each([
  ["across", "1122334", ["11 21 31 41"]],
  ["upright", "7171717", ["71 72 73 74"]],
  ["rising", "12233434474", ["11 22 33 44"]],
  ["falling", "76655454414", ["44 53 62 71"]],
  ["of five, closed in the middle", "112244553", ["11 21 31 41 51"]],
])("a line wins: %s", (_, columns, lines) => {
  expect(after(columns.slice(0, -1)).outcome).toBeUndefined();
  expect(after(columns).outcome).toBe("won");
  expect(linesOf(after(columns))).toEqual(lines);
});

test("seat 1 can win too", () => {
  expect(game.status(after("12121232").view)).toEqual({ outcomes: ["lost", "won"] });
});

test("a full grid without a line is a draw", () => {
  expect(game.status(after("1234123421432143", SMALL).view)).toEqual({
    outcomes: ["draw", "draw"],
  });
});

test.each([
  [0, "NoSuchColumn", "There is no column 0. Pick 1 to 4."],
  [-1, "NoSuchColumn", "There is no column -1. Pick 1 to 4."],
  [5, "NoSuchColumn", "There is no column 5. Pick 1 to 4."],
  [2, "ColumnFull", "Column 2 is full. Pick another."],
])("column %i is refused with %s", (column, code, message) => {
  expect(applyMove(game, after("2222", SMALL).match, 0, { column }).error).toEqual({
    code,
    message,
  });
});

test("under the usual rules, the setup is the size alone", () => {
  expect(after("").header.setup).toStrictEqual({ width: 7, height: 6 });
});

test("O can start, by choice or by a draw", () => {
  expect(after("1212121", { first: "O" }).outcome).toBe("lost");
  const turns = [1, 2, 3, 4, 5, 6].map(
    (seed) => played(game, { first: "random" }, [], seed).view.turn,
  );
  expect(new Set(turns)).toEqual(new Set([0, 1]));
});

test("an illegal move can cost the turn, and the right seat still wins", () => {
  const { view, outcome } = after("1019101", { malformed: "costs" });
  expect([view.columns[0], outcome]).toEqual([[0, 0, 0, 0], "won"]);
  expect(faultIn(view, { column: 9 }).code).toBe("NoSuchColumn");
});

test.each([{ width: 3 }, { width: 10 }, { height: 3 }, { height: 10 }])(
  "%j is refused",
  (options) => {
    expect(startMatch(game, options).error.code).toBe("InvalidOptions");
  },
);

// The count is John Tromp's. It would be higher if a state told how it was reached.
test("4 by 4 has 161,029 positions, and a line in the last place still wins", () => {
  let level = [after("", SMALL).view];
  let positions = 0;
  let last;
  while (level.length > 0) {
    positions += level.length;
    const next = new Map();
    for (const state of level.filter((each) => game.status(each).toMove))
      for (const move of game.moves(state, state.turn)) {
        const child = game.evolve(state, game.decide(state, move, {}).value[0]);
        next.set(JSON.stringify(child), child);
      }
    [last, level] = [level, [...next.values()]];
  }
  expect(positions).toBe(161_029);
  expect(new Set(last.map((state) => game.status(state).outcomes[1]))).toEqual(
    new Set(["won", "draw"]),
  );
});

test("it obeys the laws of a game", async () => {
  expect((await testGame(game, { matches: 10 })).verdict).toBe("pass");
});
