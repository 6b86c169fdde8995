import { join } from "node:path";
import { expect, test } from "vitest";
import { jugs } from "../../src/games/jugs/game.js";
import { jugsOf } from "../../src/games/jugs/puzzle.js";
import { ROOT, turnwise, turnwiseJson } from "../support/cli.js";
import { played } from "../support/matches.js";

test("solve jugs gives a shortest solution that wins, and counts the states", async () => {
  const { moves, ...rest } = await turnwiseJson(
    "solve jugs --capacities 8,5,3 --goal 0=4 --explore",
  );
  expect([rest, moves.length]).toEqual([{ status: 0, solvable: true, states: 16 }, 7]);
  expect(
    played(jugs, { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } }, moves)
      .outcome,
  ).toBe("won");
  expect((await turnwise("solve jugs")).stdout).toContain(
    "takes 2 pours.\n  start        0 0 4\n  pour 2 → 1   0 3 1\n",
  );
});

test("a hint does not depend on the secret", async () => {
  const screen = async (secret) =>
    (await turnwise(`play mastermind --secret ${secret}`, { input: "rrgg\nhint\n" })).stdout;
  expect(await screen("bbyy")).toBe(await screen("popo"));
});

test("a review sets each move beside the best, and says what it cost", async () => {
  expect(
    (await turnwise(["review", join(ROOT, "test/fixtures/format-1/jugs.jsonl")])).stdout,
  ).toMatch(
    /^1 \? {2}2 0 \(taken back\) {3}best: 2 1\n +It reaches the goal in \d pours, where the best takes 2 pours\.\n1 ✓ {2}2 1\n.*\n2 ✓ .*2 of 2 moves\. Not counted: 1 move taken back\.\n$/s,
  );
  const { moves } = await turnwiseJson(
    `review ${join(ROOT, "test/fixtures/format-1/mastermind.jsonl")}`,
  );
  expect(moves.map(({ before }) => before.amount)).toEqual([1296, 208]);
});

test("Mastermind is solved where there is no WebAssembly", async () => {
  const env = { NODE_OPTIONS: "--jitless" };
  const totalOf = async (flags) => (await turnwiseJson(`solve mastermind ${flags}`, { env })).total;
  expect(await totalOf("--strategy optimal --colours 3")).toBe(246);
  expect(await totalOf("--length 3 --colours 4")).toBe(
    (await turnwiseJson("solve mastermind --length 3 --colours 4")).total,
  );
});
