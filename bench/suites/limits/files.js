import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { limit, refusedCommand } from "../../scale.js";
import { ourServer, underLoad } from "../../servers.js";

const GIBIBYTE = 2 ** 30;
const huge = (file) => truncateSync(file, GIBIBYTE);
const oneWord = (file) => writeFileSync(file, "é".repeat(10_000_000));
const ENDLESS_LINE = "process.stdin.resume(); process.stdout.write('x'.repeat(2 ** 26))";

// What is too large, the command, its message, and how to fill its FILE.
const COMMANDS = [
  ["a word file of 1 GiB", "play hangman --words FILE", /larger than 64 MiB/, huge],
  ["a word of 10 million letters", "play hangman --words FILE", /at most 100/, oneWord],
  ["a save of 1 GiB", "resume FILE", /larger than 256 MiB/, huge],
  ["a dialogue of 1 GiB", "check jugs --dialogue FILE --rules", /larger than 1 MiB/, huge],
  ["10,000 jugs", `play jugs --capacities ${"1,".repeat(9999)}1`, /1 to 100 jugs/],
  ["a code of a billion places", "play mastermind --length 1000000000", /16/],
  ["36^16 codes", "solve mastermind --length 16 --colours 36", /--max-codes/],
  [
    "the optimum of 6 × 10",
    "solve mastermind --length 6 --colours 10 --strategy optimal",
    /--max-megabytes/,
  ],
  ["an answer of 64 MiB", ["check", "jugs", "--", process.execPath, "-e", ENDLESS_LINE], /floods/],
];

const REQUESTS = [
  ["a body of 1 MiB", JSON.stringify("x".repeat(2 ** 20)), "BodyTooLarge"],
  ["a body that nests 30,000 deep", "[".repeat(30_000) + "]".repeat(30_000), "TooDeep"],
];

const refusedRequest = (body, code) => () =>
  underLoad(ourServer(":memory:"), async (address) => {
    const began = performance.now();
    const headers = { "content-type": "application/json" };
    const answer = await fetch(`${address}/api/matches`, { method: "POST", headers, body });
    assert.equal((await answer.json()).code, code);
    return (performance.now() - began) / 1000;
  });

export const cases = [
  ...COMMANDS.map(([excess, ...rest]) => limit(excess, refusedCommand(...rest))),
  ...REQUESTS.map(([excess, ...rest]) => limit(excess, refusedRequest(...rest))),
];
