import assert from "node:assert/strict";
import { timed, workload } from "../processes.js";
import { hasRelease, releasedCommand } from "../release.js";

const MASTERS = {
  jugs: "examples/jugs_master.py",
  hangman: "test/fixtures/masters/hangman.py",
  mastermind: "test/fixtures/masters/mastermind.py",
};

const checked = (game, bin) =>
  timed(
    ["check", game, "--json", "--", "python3", MASTERS[game]],
    ({ verdict, steps }) => assert.deepEqual([verdict, steps], ["pass", 20_000]),
    bin,
  );

export const cases = [
  ...Object.keys(MASTERS).map((game) => ({
    name: `check ${game}, a Python master`,
    unit: "s",
    target: "at most 3 s, and a ratio of at most 0.6",
    run: checked(game),
    peers: hasRelease ? [{ name: "the first release", run: checked(game, releasedCommand) }] : [],
  })),
  {
    name: "check jugs in process",
    unit: "steps/s",
    target: "at least 200,000",
    run: workload("check-in-process.js"),
  },
  {
    name: "check jugs in process, holding 100,000 positions",
    unit: "steps/s",
    runs: 3,
    run: workload("check-in-process.js", "large"),
  },
];
