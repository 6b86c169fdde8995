import { describe, expect, test } from "vitest";
import * as z from "zod";
import { dice } from "../../../test/support/dice.js";
import { played } from "../../../test/support/matches.js";
import { ok } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import { applyEntry, applyMove, applyUndo } from "./apply.js";
import { openMatch, startMatch } from "./match.js";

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

test("without a seed, no two matches draw alike", () => {
  const drawing = { ...dice, deal: (_, random) => ok(range(4).map(() => random.int(2 ** 32))) };
  const [one, other] = range(2).map(() => startMatch(drawing, {}).value.header);
  expect(one.setup).not.toEqual(other.setup);
  expect(one).not.toHaveProperty("seed");
});

test("a match has 1 to 100 seats", () => {
  const seated = (seats) => startMatch({ ...dice, seats: () => seats }, {});
  expect([0, 1, 100, 101].map((seats) => seated(seats).ok)).toEqual([false, true, true, false]);
  expect(() => seated(1.5)).toThrow("seats must give a whole number, not 1.5.");
});

test.each([
  [{ rows: [{ cells: 1 }, { cell: 1 }] }, 'options.rows[1] has no field "cell". It has cells.'],
  [{ rows: [{ cells: 0 }] }, "options.rows[0].cells must be more than 0, not 0."],
  [{ rows: [{ cells: 10 }] }, "options.rows[0].cells must be at most 9, not 10."],
  [{ rows: [] }, "options.rows must have a length of at least 1, not []."],
  [{ rows: [{ cells: 1 }], free: { any: {} }, mode: {} }, "options.mode must be text, not {}."],
])("the nested options %j are refused by their path", (input, message) => {
  const rows = z.array(z.object({ cells: z.int().positive().max(9) })).min(1);
  const options = z.object({ rows, free: z.unknown().optional(), mode: z.string().optional() });
  expect(startMatch({ ...dice, options }, input).error.message).toBe(message);
});

test("rules that forget ok or accept are told so", () => {
  expect(() => startMatch({ ...dice, deal: () => ({ target: 9 }) }, {})).toThrow(
    'deal must give ok(setup) or reject(code, message), not {"target":9}.',
  );
  const bare = { ...dice, decide: () => [{ pips: 1 }] };
  expect(() => applyMove(bare, startMatch(bare, {}).value, 0, "roll")).toThrow(
    'decide must give accept(...events) or reject(code, message), not [{"pips":1}].',
  );
  expect(() => startMatch({ ...dice, deal() {} }, {})).toThrow("deal must give ok(setup)");
  for (const given of [undefined, { ok: true, value: { pips: 1 } }, { ok: true, value: [] }]) {
    const game = { ...dice, decide: () => given };
    expect(() => applyMove(game, startMatch(game, {}).value, 0, "roll")).toThrow(
      "decide must give",
    );
  }
});
