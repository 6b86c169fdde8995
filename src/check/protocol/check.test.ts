import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { dice } from "../../../test/support/dice.js";
import { masterWith, WRONG_MASTERS } from "../../../test/support/jug-masters.js";
import { hash } from "../../base/hash.js";
import { range } from "../../base/sequences.js";
import { hangman } from "../../games/hangman/game.js";
import { jugs } from "../../games/jugs/game.js";
import { jugGame } from "../../games/jugs/master.js";
import { isSolved, jugsOf, pour } from "../../games/jugs/puzzle.js";
import { ok } from "../../index.js";
import { check, formatReport, inProcess } from "../index.js";
import { junitReport } from "../reports/junit.js";
import { referenceSession } from "./subjects/reference.js";

const subjectOf = (master) => inProcess((m, puzzle) => master(m, puzzle.jugs, puzzle.goal));
const CLASSIC = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };
const wrapsNegative = masterWith({
  move: (all, { from, to }) =>
    pour(all, { from: from < 0 ? all.length + from : from, to }).value ?? all,
});

describe("a pass", () => {
  test("over many setups does not claim to be everything", async () => {
    const result = await check(jugs, subjectOf(jugGame), { steps: 5000 });
    expect(result).toMatchObject({ verdict: "pass", steps: 5000, coverage: { exhaustive: false } });
    expect(formatReport(result)).toContain("That is not everything");
  });

  test("over one setup counts its positions, but for the two that end the game", async () => {
    const { coverage } = await check(jugs, subjectOf(jugGame), { options: CLASSIC, steps: 2000 });
    expect(coverage).toMatchObject({ setups: 1, exhausted: 1, positions: 14, exhaustive: true });
  });

  test.each([[{ steps: 50 }], [{ steps: 2000, positions: 5 }]])(
    "within %j is not exhaustive",
    async (budget) => {
      const { verdict, coverage } = await check(jugs, subjectOf(jugGame), {
        options: CLASSIC,
        ...budget,
      });
      expect([verdict, coverage.exhaustive]).toEqual(["pass", false]);
      expect(coverage.positions).toBeLessThanOrEqual(5);
    },
  );

  test("holds no rule that never came into play", async () => {
    const { rules } = await check(jugs, subjectOf(jugGame), {
      options: CLASSIC,
      steps: 500,
      without: ["same-jug"],
    });
    expect(Object.fromEntries(rules.map(({ name, status }) => [name, status]))).toMatchObject({
      basics: "held",
      "negative-index": "held",
      "same-jug": "off",
      "zero-capacity": "unchecked",
    });
  });

  test("is not given when no move could be played", async () => {
    expect((await check(jugs, subjectOf(jugGame), { options: CLASSIC, steps: 1 })).verdict).toBe(
      "inconclusive",
    );
  });

  test("is not given when time runs out", async () => {
    const result = await check(jugs, subjectOf(jugGame), { seconds: 1e-9 });
    expect(result).toMatchObject({
      verdict: "inconclusive",
      reason: expect.stringContaining("ran out"),
    });
    expect(junitReport(result, 0)).toContain('errors="1"');
  });
});

test.each(Object.keys(WRONG_MASTERS))("a master that %s fails within one move", async (name) => {
  const { verdict, failure } = await check(jugs, subjectOf(WRONG_MASTERS[name]));
  expect(verdict).toBe("fail");
  expect(failure.moves.length).toBeLessThanOrEqual(1);
});

test("a failure is shrunk in its setup, and names the rule", async () => {
  const manyJugs = masterWith({
    move: (all, move) => (all.length > 3 && move.to === 3 ? all : (pour(all, move).value ?? all)),
  });
  const { failure } = await check(jugs, subjectOf(manyJugs));
  expect(failure).toMatchObject({
    kind: "wrong",
    rules: ["basics"],
    shortest: true,
    moves: [{ to: 3 }],
  });
  expect(failure.options.jugs.map(({ capacity }) => capacity)).toEqual([1, 1, 1, 1]);
});

test("a group that is switched off is never tried", async () => {
  expect((await check(jugs, subjectOf(wrapsNegative))).failure.rules).toEqual(["negative-index"]);
  expect(
    (await check(jugs, subjectOf(wrapsNegative), { without: ["negative-index"], steps: 20_000 }))
      .verdict,
  ).toBe("pass");
  expect(
    (await check(jugs, subjectOf(wrapsNegative), { without: ["all"], with: ["negative-index"] }))
      .verdict,
  ).toBe("fail");
  await expect(check(jugs, subjectOf(jugGame), { with: ["colour"] })).rejects.toThrow(
    'no group of rules "colour"',
  );
});

test("for a given setup, a counterexample is as short as brute force finds", async () => {
  const moves = [
    ...range(3).flatMap((from) => range(3).map((to) => ({ from, to }))),
    ...[-1, 3].flatMap((out) => [
      { from: out, to: 0 },
      { from: 0, to: out },
    ]),
  ];
  const isTried = ({ from, to }) => moves.some((move) => move.from === from && move.to === to);
  const after = (all, move) => pour(all, move).value ?? all;

  await fc.assert(
    fc.asyncProperty(fc.nat(), fc.boolean(), async (salt, remembers) => {
      // It ends the game at some one in 150 of all steps, told apart with or without the move before.
      const errs = (all, move, last) =>
        [move, last ?? move].every(isTried) &&
        hash(JSON.stringify([salt, all, move, remembers && last])) % 150 === 0;
      const master = (m, all, goal, last) =>
        isSolved({ jugs: all, goal })
          ? m.pure(undefined)
          : m.flatMap(m.gmAction({ jugs: all, goal }), (move) =>
              errs(all, move, last) ? m.pure("lost") : master(m, after(all, move), goal, move),
            );
      const showsWithin = (length, all, last) =>
        length > 0 &&
        moves.some(
          (move) => errs(all, move, last) || showsWithin(length - 1, after(all, move), move),
        );
      const fewest = [1, 2, 3, 4].find((length) => showsWithin(length, CLASSIC.jugs));
      fc.pre(fewest !== undefined);

      const { failure } = await check(jugs, subjectOf(master), { options: CLASSIC });
      expect(failure).toMatchObject({
        options: CLASSIC,
        shortest: true,
        moves: { length: fewest },
      });
    }),
    { numRuns: 40 },
  );
});

describe("a master in this process that", () => {
  test.each([
    ["throws", masterWith({ move: () => JSON.parse("{") }), "crash"],
    ["returns no action", () => undefined, "malformed"],
    [
      "shows NaN",
      masterWith({ show: (all) => ({ jugs: all, goal: { jug: Number.NaN, amount: 1n } }) }),
      "wrong",
    ],
  ])("%s gets a verdict, in plain JSON", async (_, master, kind) => {
    const result = await check(jugs, subjectOf(master));
    expect(result.failure.kind).toBe(kind);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test("changes its jugs in place is told so", async () => {
    const inPlace = masterWith({ move: (all, move) => Object.assign(all, pour(all, move).value) });
    const { failure } = await check(jugs, subjectOf(inPlace));
    expect(failure).toMatchObject({
      repeats: false,
      hint: expect.stringContaining("changed in place"),
    });
  });
});

test("options that leave a secret open are dealt many times, and stay as given", async () => {
  const setups = [];
  const spy = {
    steps: 3000,
    open() {
      const session = referenceSession(hangman);
      const note = ({ type, options }) => type === "start" && setups.push(options);
      return { ask: (request) => (note(request), session.ask(request)) };
    },
  };
  const { verdict, coverage } = await check(hangman, spy, { options: { repeats: "free" } });
  expect([verdict, coverage.exhaustive]).toEqual(["pass", false]);
  expect(new Set(setups.map(({ word }) => word)).size).toBeGreaterThan(20);
  expect(new Set(setups.map(({ lives, repeats }) => `${lives} ${repeats}`))).toEqual(
    new Set(["5 free"]),
  );
});

test("the same seed gives the same result", async () => {
  const run = (seed) => check(jugs, subjectOf(jugGame), { steps: 4000, seed });
  expect(await run(1)).toEqual(await run(1));
  expect(await run(1)).not.toEqual(await run(2));
});

test.each([
  [dice, "it has 2 seats"],
  [{ ...dice, seats: () => 1 }, "it has chance in mid-game"],
  [
    {
      ...dice,
      seats: () => 1,
      options: z.object({}),
      deal: (_, random) => ok({ target: random.int(9) }),
    },
    "more than its options completed",
  ],
])(
  "a game that a master in this process cannot play is refused with the reason: %#",
  async (game, reason) => {
    await expect(check(game, subjectOf(jugGame))).rejects.toThrow(reason);
  },
);
