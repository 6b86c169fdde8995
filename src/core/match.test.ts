import { describe, expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { played } from "../../test/support/matches.js";
import { applyEntry, applyMove, applyUndo, openMatch, startMatch } from "./match.js";

const rolls = (count) => Array.from({ length: count }, () => "roll");
const pipsOf = ({ entries }) => entries.map(({ events }) => events[0].pips);

test("a match starts at version 0, with its defaults and its seats", () => {
  expect(startMatch(dice, {}, { id: "m", seed: 5n }).value).toEqual({
    header: { game: "dice", gameVersion: 1, id: "m", seats: 2, seed: "5", setup: { target: 1000 } },
    version: 0,
    state: { target: 1000, totals: [0, 0], turn: 0 },
  });
});

test.each([
  [{ targett: 1 }, 'options has no field "targett". It has target.'],
  [{ constructor: 1 }, 'options has no field "constructor". It has target.'],
  [{ target: "9" }, 'options.target must be a number, not "9".'],
  [[], "options must be an object, not []."],
])("the options %j are refused by field", (options, message) => {
  expect(startMatch(dice, options).error).toEqual({ code: "InvalidOptions", message });
});

test("the match refuses before the rules do", () => {
  const open = played(dice, {}, []).match;
  const over = played(dice, { target: 1 }, ["roll"]).match;
  expect(applyMove(dice, open, 1, "nonsense").error.code).toBe("NotYourTurn");
  expect(applyMove(dice, over, 1, "nonsense").error.code).toBe("MatchOver");
  expect(applyMove(dice, open, 0, "nonsense").error).toEqual({
    code: "MalformedMove",
    message: 'move must be "roll", not "nonsense".',
  });
});

test("chance follows from the seed and the version alone", () => {
  const twenty = played(dice, {}, rolls(20), 3);
  expect(pipsOf(played(dice, {}, rolls(20), 3))).toEqual(pipsOf(twenty));
  expect(pipsOf(played(dice, {}, rolls(20), 4))).not.toEqual(pipsOf(twenty));
  expect(new Set(pipsOf(twenty)).size).toBeGreaterThan(3);
  expect(applyMove(dice, twenty.match, 0, "roll")).toEqual(
    applyMove(dice, twenty.match, 0, "roll"),
  );
});

test("a replay folds events, and never asks decide", () => {
  const live = played(dice, {}, rolls(9));
  const broken = { ...dice, decide: () => expect.unreachable() };
  const replayed = live.entries.reduce(
    (match, entry) => applyEntry(broken, match, entry).value,
    openMatch(broken, live.header),
  );
  expect(replayed).toEqual(live.match);
});

describe("undo", () => {
  test("is an entry of its own, and goes back to before the seat's last move", () => {
    const undone = applyUndo(dice, played(dice, {}, rolls(4)).match, 0).value;
    expect(undone.entry).toEqual({ version: 5, type: "undo", seat: 0 });
    expect(undone.state).toEqual(played(dice, {}, rolls(2)).match.state);
    expect(applyUndo(dice, undone, 0).value.state.totals).toEqual([0, 0]);
  });

  test("needs permission, a move of one's own, and a match that is not over", () => {
    const one = played(dice, {}, rolls(1)).match;
    expect(applyUndo({ ...dice, undo: false }, one, 0).error.code).toBe("UndoNotAllowed");
    expect(applyUndo(dice, one, 1).error.code).toBe("NothingToUndo");
    expect(applyUndo(dice, played(dice, { target: 1 }, rolls(1)).match, 0).error.code).toBe(
      "MatchOver",
    );
  });
});
