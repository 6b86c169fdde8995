import { describe, expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { applyMove, applyUndo } from "../core/match/apply.js";
import { endingOf, startMatch, statusOf } from "../core/match/match.js";
import { formatRecord, parseRecord, restoreRecord } from "./record.js";

/** Every roll is a 3, so seat 0 reaches 5 with the third roll that stands. */
const threes = { ...dice, decide: () => ({ ok: true, value: [{ pips: 3 }] }) };
const steps = [
  (match) => applyMove(threes, match, 0, "roll"),
  (match) => applyUndo(threes, match, 0),
  (match) => applyMove(threes, match, 0, "roll"),
  (match) => applyMove(threes, match, 1, "roll"),
  (match) => applyMove(threes, match, 0, "roll"),
];
let finished = startMatch(threes, { target: 5 }).value;
const entries = steps.map((step) => (finished = step(finished).value).entry);
const header = { ...finished.header, ending: endingOf(threes, finished) };
const text = formatRecord({ header, entries });
const load = (game, file = text) => restoreRecord(game, parseRecord(file).value);

test("an ending is stored among the notes of format 1, and read back beside them", () => {
  const noted = { ...header, notes: { mine: 1 } };
  const file = formatRecord({ header: noted, entries });
  expect(JSON.parse(file.split("\n")[0])).toMatchObject({
    format: 1,
    notes: { mine: 1, ending: { version: 5, outcomes: ["won", "lost"] } },
  });
  expect(load(threes, file).value).toMatchObject({ header: noted, warning: undefined });
  expect(parseRecord(file).value.header.notes).toEqual({ mine: 1 });
});

test("a front end's own note called ending stays its own", () => {
  const noted = { ...finished.header, notes: { ending: "happy" } };
  expect(parseRecord(formatRecord({ header: noted, entries })).value.header).toEqual(noted);
});

test("a file that has lost its last entry has not ended", () => {
  const { match } = load(threes, text.replace(/.*\n$/, "")).value;
  expect([match.header, statusOf(threes, match)]).toEqual([finished.header, { toMove: [0] }]);
});

test("an undo stands after its game has dropped undo, but no new one is made", () => {
  const strict = { ...threes, undo: false };
  const { match } = load(strict, text.replace(/.*\n$/, "")).value;
  expect(match.state.totals).toEqual([3, 3]);
  expect(applyUndo(strict, match, 0).error.code).toBe("UndoNotAllowed");
});

describe("the stored ending stands, with a warning, when today's rules", () => {
  const adding =
    (more) =>
    (state, { pips }) =>
      dice.evolve(state, { pips: pips + more });
  const atTheEnd = (change) => (state) =>
    dice.status(state).outcomes ? change() : dice.status(state);

  test.each([
    ["end it with a draw", { status: atTheEnd(() => ({ outcomes: ["draw", "draw"] })) }, 6],
    ["do not end it here", { evolve: adding(-1) }, 6],
    [
      "end it before this move, with a win for seat 0 and a loss for seat 1",
      { evolve: adding(2) },
      3,
    ],
    ["seat 0 is not to move here", { start: (setup) => ({ ...dice.start(setup), turn: 1 }) }, 2],
    ["fail here: Invalid array length", { status: atTheEnd(() => Array(-1)) }, 6],
  ])("%s", (words, change, line) => {
    const game = { ...threes, ...change };
    const { match, warning } = load(game).value;
    expect(warning).toEqual({ line, message: expect.stringContaining(`${words}.`) });
    expect(statusOf(game, match)).toEqual({ outcomes: ["won", "lost"] });
  });
});
