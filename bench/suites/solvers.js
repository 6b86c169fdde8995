import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DICTIONARY, timed } from "../processes.js";

// Name, capacities (the first jug is full), goal, reachable states, fewest pours.
const JUGS = [
  ["4-jugs-small", [401, 211, 157, 101], "0=200", 135968, 12],
  ["3-jugs-deep", [1000000, 500001, 499999], "0=500000", 2000000, 999999],
  ["6-jugs", [61, 31, 23, 19, 13, 11], "0=35", 938992, 3],
  ["5-jugs", [251, 127, 101, 83, 61], "0=125", 5164266, 6],
  ["7-jugs", [57, 23, 19, 17, 13, 11, 7], "6=1", 5936726, 4],
  ["unsolvable", [302, 146, 122, 106, 82], "0=151", 1201339, null],
];

// Flags, total, worst case.
const MASTERMIND = [
  ["--strategy knuth --length 5 --colours 8", 183_966, 7],
  ["--strategy knuth --length 5 --colours 8 --opening 11223", 183_775, 7],
  ["--strategy knuth --length 14 --colours 2", 114_574, 9],
  ["--strategy optimal", 5625, 6],
  ["--strategy optimal --max-guesses 5", 5626, 5],
  ["--strategy optimal --length 3 --colours 9", 3596],
  ["--strategy optimal --colours 7", 11_228],
  ["--strategy knuth --colours 10 --distinct", 27_139, 7],
  ["--strategy entropy --colours 10 --distinct", 26_424, 8],
];

const scratch = mkdtempSync(join(tmpdir(), "turnwise-bench-"));
const wordFile = join(scratch, "words.txt");
process.on("exit", () => rmSync(scratch, { recursive: true }));
if (existsSync(DICTIONARY))
  writeFileSync(
    wordFile,
    readFileSync(DICTIONARY, "utf8")
      .match(/^[a-z]{4,}$/gm)
      .join("\n"),
  );

export const cases = [
  ...JUGS.map(([name, capacities, goal, reachable, fewest]) => ({
    name: `solve jugs --explore, ${name}`,
    unit: "s",
    runs: 3,
    run: timed(
      ["solve", "jugs", "--capacities", capacities.join(), "--goal", goal, "--explore", "--json"],
      ({ states, moves }) => assert.deepEqual([states, moves?.length ?? null], [reachable, fewest]),
    ),
  })),
  ...MASTERMIND.map(([flags, total, worst]) => ({
    name: `solve mastermind ${flags}`,
    unit: "s",
    runs: 3,
    run: timed(["solve", "mastermind", ...flags.split(" "), "--json"], (answer) =>
      assert.deepEqual([answer.total, answer.worst], [total, worst ?? answer.worst]),
    ),
  })),
  ...[
    ["frequency", 0.887],
    ["lookahead", 0.903],
  ].map(([strategy, share]) => ({
    name: `solve hangman --strategy ${strategy}`,
    unit: "s",
    runs: 3,
    lacks: existsSync(wordFile) ? undefined : "Debian's wamerican",
    run: timed(
      ["solve", "hangman", "--words", wordFile, "--strategy", strategy, "--json"],
      ({ words, won }) => assert.ok(words === 63_072 && won / words >= share),
    ),
  })),
];
