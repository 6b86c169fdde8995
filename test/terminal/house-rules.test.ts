import { expect, test } from "vitest";
import { turnwise } from "../support/cli.js";

const run = async (line) => JSON.parse((await turnwise([...line.split(" "), "--json"])).stdout);

test("solve and eval agree on Mastermind under every house rule, over the possible secrets", async () => {
  const board =
    "mastermind --pegs 0,1,2,3 --length 3 --distinct-secret --no-leading-zero --attempts unlimited --repeats free --malformed costs";
  const [solved, scored] = await Promise.all([
    run(`solve ${board}`),
    run(`eval ${board} --bot knuth`),
  ]);
  expect(solved.histogram.reduce((sum, found) => sum + found)).toBe(18);
  expect(scored).toMatchObject({ games: 18, won: 18, total: solved.total });
});

test("--distinct takes no value, so the flags after it are read", async () => {
  const { histogram } = await run("solve mastermind --distinct --colours 3 --length 2");
  expect(histogram.reduce((sum, found) => sum + found)).toBe(6);
});

test("with unlimited lives, Hangman's solver wins every word", async () => {
  const solved = await run("solve hangman --lives unlimited --strategy frequency");
  expect(solved).toMatchObject({ lives: "unlimited", won: solved.words });
  expect(solved.words).toBeGreaterThan(1000);
});
