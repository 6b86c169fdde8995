import { describe, expect, test } from "vitest";
import * as z from "zod";
import { dice } from "../../../test/support/dice.js";
import { defineStepGame, ok, reject, withCapabilities } from "../../index.js";
import { check, formatReport } from "../index.js";
import { referenceSession } from "./subjects/reference.js";

const counter = {
  name: "counter",
  version: 1,
  options: z.object({ top: z.int().default(3), players: z.int().optional() }),
  move: z.literal("up"),
  start: ({ top }) => ({ top, at: 0 }),
  step: ({ top, at }) => ({ top, at: at + 1 }),
  status: ({ top, at }) => (at < top ? { toMove: [0] } : { outcomes: ["won"] }),
  view: (state) => state,
  moves: () => ["up"],
};
const gameOf = (rules, trials = {}) =>
  withCapabilities(defineStepGame(rules), { trials: () => trials });

/** Checks the master of the rules `played` against those of `game`, and gives its requests too. */
async function checked(game, settings = {}, played = game) {
  const requests = [];
  function open() {
    const session = referenceSession(played);
    return { ask: (request) => (requests.push(request), session.ask(request)) };
  }
  return { ...(await check(game, { steps: 600, open }, settings)), requests };
}

describe("the protocol", () => {
  const seated = { ...counter, seats: ({ players = 1 }) => players };
  const lateChance = {
    ...counter,
    step: ({ top, at }, _, { random }) => ({ top, at: at + 1 + (at > 25 ? random.int(2) : 0) }),
  };
  const dealt = { ...counter, deal: (_, random) => ok({ top: 1 + random.int(5) }) };

  test.each([
    [1, "one seat", gameOf(seated), {}],
    [2, "options with two seats", gameOf(seated), { options: { players: 2 } }],
    [2, "a listed setup with two seats", gameOf(seated, { setups: [{}, { players: 2 }] }), {}],
    [2, "a deal", gameOf(dealt), {}],
    [2, "trials that ask for it", gameOf(counter, { protocol: 2 }), {}],
    [2, "moves that have movers", gameOf(counter), { moves: ["up"], movers: [0] }],
  ])("is %d from the first request for %s", async (protocol, _, game, settings) => {
    const result = await checked(game, settings);
    expect(result).toMatchObject({ verdict: "pass", protocol, requests: { 0: { protocol } } });
  });

  test("is named in a hint, where options leave a game for several with one seat", async () => {
    const wrong = gameOf({ ...counter, start: ({ top }) => ({ top, at: 1 }) });
    const hintFor = async (rules) =>
      (await checked(gameOf(rules), { options: { players: 1 } }, wrong)).failure.hint;
    const forTwo = { ...counter, seats: ({ players = 2 }) => players };
    expect(await hintFor(forTwo)).toContain("it was sent protocol 1");
    expect(await hintFor(seated)).toBeUndefined();
  });

  test("becomes 2 where chance comes too late for a trial match to meet", async () => {
    const result = await checked(gameOf(lateChance), { options: { top: 30 }, steps: 2000 });
    expect(result).toMatchObject({ verdict: "pass", protocol: 2 });
  });

  test("stays 1 where some setups have a further field, which the others leave out", async () => {
    const rules = {
      ...counter,
      options: z.object({ top: z.int().default(3), stride: z.int().optional() }),
      deal: ({ top, stride }) => ok({ top, stride }),
      start: ({ top, stride = 1 }) => ({ top, stride, at: 0 }),
      step: (state) => ({ ...state, at: state.at + state.stride }),
      view: ({ top, at }) => ({ top, at }),
    };
    const inSetup = ({ stride }) => stride !== undefined;
    const groups = [{ name: "strides", summary: "", optional: true, inSetup }];
    const game = gameOf(rules, { groups, setups: [{}, { stride: 2 }] });
    const { verdict, requests } = await checked(game, {}, gameOf(counter));
    expect([verdict, JSON.stringify(requests[0])]).toEqual([
      "pass",
      '{"type":"start","protocol":1,"game":"counter","options":{"top":3}}',
    ]);
    expect((await checked(game, { with: ["strides"] }, gameOf(counter))).failure).toMatchObject({
      options: { top: 3, stride: 2 },
      rules: ["strides"],
    });
  });

  test("deals a listed setup afresh for the walks", async () => {
    const { requests } = await checked(gameOf(dealt, { setups: [{}] }));
    expect(new Set(requests.flatMap(({ setup }) => setup?.top ?? [])).size).toBe(5);
  });
});

test("a search tries every fall of a die, and so can be exhaustive", async () => {
  const { coverage } = await checked(dice, { options: { target: 3 }, steps: 2000 });
  expect(coverage).toMatchObject({ exhaustive: true, positions: 9 });
});

test.each([
  [{ movers: [0, 1] }, "movers must have one item for each move: 1, not 2"],
  [{ movers: [2] }, "There is no seat 2"],
  [{ chance: [[6]] }, "chance[0][0] is not possible"],
  [{ chance: [[]] }, "chance[0][0] is missing"],
  [{ setup: { target: "far" } }, "setup.target must be"],
])("a move with %j is refused", async (given, reason) => {
  await expect(checked(dice, { moves: ["roll"], ...given })).rejects.toThrow(reason);
});

describe("a word game without probes", () => {
  const words = {
    ...counter,
    move: z.string(),
    step: (state, word) =>
      ["cat", "dog"].includes(word) ? counter.step(state) : reject("NotAWord", "Pick a word."),
    moves: () => ["cat", "dog"],
  };
  const lenient = gameOf({
    ...words,
    step: (state, word) =>
      /^[a-z]{3}$/.test(word) ? counter.step(state) : words.step(state, word),
  });

  test("fails a master that accepts any three letters", async () => {
    const { failure } = await checked(gameOf(words), { steps: 3000 }, lenient);
    expect(failure).toMatchObject({ moves: { length: 1 }, expected: { rejected: "NotAWord" } });
  });

  test("says in a pass which refusals were tried", async () => {
    expect(formatReport(await checked(gameOf(words)))).toContain("the rules refuse as NotAWord.");
  });

  test("says in a pass that none was, and what would add some", async () => {
    const result = await checked(gameOf(words, { probes: () => [] }), {}, lenient);
    expect(result.coverage.refusals).toEqual({});
    expect(formatReport(result)).toMatch(/No move that the rules refuse was tried.*probes/s);
  });
});
