import fc from "fast-check";
import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { applyEntry, applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { jugs } from "./game.js";
import { jugsOf, pour } from "./puzzle.js";

const amountsOf = (list) => list.map(({ amount }) => amount);
const goal = { jug: 0, amount: 1 };

test("the default puzzle is won by 2→1 and then 2→0", () => {
  expect(played(jugs, {}, []).view).toEqual({ jugs: jugsOf([2, 3, 4], [0, 0, 4]), goal });
  expect(played(jugs, {}, [{ from: 2, to: 1 }]).outcome).toBeUndefined();
  expect(
    played(jugs, {}, [
      { from: 2, to: 1 },
      { from: 2, to: 0 },
    ]).outcome,
  ).toBe("won");
});

test("water flows until the source is empty or the target is full, and none is lost", () => {
  const jug = fc
    .tuple(fc.maxSafeNat(), fc.maxSafeNat())
    .map(([a, b]) => ({ capacity: Math.max(a, b), amount: Math.min(a, b) }));
  fc.assert(
    fc.property(jug, jug, jug, (source, target, other) => {
      const after = pour(Object.freeze([source, target, other]), { from: 0, to: 1 }).value;
      expect(after[0].amount === 0 || after[1].amount === target.capacity).toBe(true);
      expect(source.amount - after[0].amount).toBe(after[1].amount - target.amount);
      expect(after[2]).toEqual(other);
    }),
  );
});

test("pouring between two jugs of equal capacity and amount works", () => {
  expect(amountsOf(pour(jugsOf([5, 5], [3, 3]), { from: 0, to: 1 }).value)).toEqual([1, 5]);
});

test("a pour that moves no water is accepted", () => {
  const { view, match } = played(jugs, {}, [{ from: 0, to: 1 }]);
  expect([amountsOf(view.jugs), match.version]).toEqual([[0, 0, 4], 1]);
});

test.each([
  [-1, 0, "NoSuchJug"],
  [2, -1, "NoSuchJug"],
  [3, 0, "NoSuchJug"],
  [3, 3, "NoSuchJug"],
  [2, 2, "SameJug"],
])("%d→%d is refused with %s", (from, to, code) => {
  expect(applyMove(jugs, played(jugs, {}, []).match, 0, { from, to }).error.code).toBe(code);
});

test("a goal met at the start ends the game at once", () => {
  expect(played(jugs, { goal: { jug: 2, amount: 4 } }, []).outcome).toBe("won");
});

test("only the goal's own jug counts, and a goal may be out of reach", () => {
  expect(played(jugs, { goal: { jug: 0, amount: 4 } }, []).outcome).toBeUndefined();
});

test.each([
  [{ jugs: [] }, "There must be 1 to 100 jugs, not 0."],
  [{ jugs: Array.from({ length: 101 }, () => ({ capacity: 1, amount: 0 })) }, "not 101"],
  [{ jugs: jugsOf([2], [3]) }, "The amount in jug #0 must be from 0 to its capacity of 2, not 3."],
  [{ jugs: jugsOf([2], [-1]) }, "not -1"],
  [{ jugs: jugsOf([-2], [0]) }, "The capacity of jug #0 must be 0 or more"],
  [{ jugs: jugsOf([2.5], [0]) }, "options.jugs[0].capacity must be a whole number, not 2.5."],
  [{ jugs: jugsOf([2 ** 53], [0]) }, "options.jugs[0].capacity must be at most 9007199254740991"],
  [{ jugs: [{ capacity: 1, amount: 0, colour: 1 }] }, 'options.jugs[0] has no field "colour".'],
  [{ goal: { jug: 3, amount: 1 } }, "The goal's jug must be from 0 to 2, not 3."],
  [{ goal: { jug: -1, amount: 1 } }, "not -1"],
  [{ goal: { jug: 0, amount: -1 } }, "The goal's amount must be 0 or more"],
])("refused options: %#", (options, message) => {
  expect(startMatch(jugs, options).error.message).toContain(message);
});

test("a stored pour that would overfill a jug is not applied", () => {
  const { match, entries } = played(jugs, {}, [{ from: 2, to: 1 }]);
  expect(() => applyEntry(jugs, match, { ...entries[0], version: 2 })).toThrow("impossible");
});

test("a refusal names the jug that is missing", () => {
  const refusal = (from, to) => pour(jugsOf([1, 1], [1, 0]), { from, to }).error.message;
  expect([refusal(2, 0), refusal(0, -1)]).toEqual([
    "There is no jug #2: they run from #0 to #1.",
    "There is no jug #-1: they run from #0 to #1.",
  ]);
});

test("100 jugs are allowed, and a difficulty goes with no jugs or goal of one's own", () => {
  const hundred = Array.from({ length: 100 }, () => ({ capacity: 1, amount: 0 }));
  expect(startMatch(jugs, { jugs: hundred }).ok).toBe(true);
  for (const given of [{ goal }, { jugs: hundred }])
    expect(startMatch(jugs, { difficulty: "easy", ...given }).error.message).toMatch(
      /^A difficulty draws its own/,
    );
});

test("a stored pour of more than the source holds, or of a missing jug, is not replayed", () => {
  const puzzle = { jugs: jugsOf([5, 5], [1, 0]), goal };
  for (const poured of [
    { from: 0, to: 1, litres: 2 },
    { from: 2, to: 1, litres: 0 },
  ])
    expect(() => jugs.evolve(puzzle, { type: "Poured", ...poured })).toThrow(
      "That pour is impossible with these jugs.",
    );
});

test("of thousands of jugs that are too large, only the first is reported and read", () => {
  let reads = 0;
  const huge = {
    amount: 0,
    get capacity() {
      reads++;
      return 1e99;
    },
  };
  expect(startMatch(jugs, { jugs: Array.from({ length: 2000 }, () => huge) }).error.message).toBe(
    "options.jugs[0].capacity must be at most 9007199254740991, not 1e+99.",
  );
  // The search for misspelt fields reads each of them once.
  expect(reads).toBeLessThan(2010);
});
