import assert from "node:assert/strict";
import { timed, workload } from "../processes.js";

const MASTERS = {
  jugs: "examples/jugs_master.py",
  hangman: "test/fixtures/masters/hangman.py",
  mastermind: "test/fixtures/masters/mastermind.py",
};

const checked = (game) =>
  timed(["check", game, "--json", "--", "python3", MASTERS[game]], ({ verdict, steps }) =>
    assert.deepEqual([verdict, steps], ["pass", 20_000]),
  );

export const cases = [
  ...Object.keys(MASTERS).map((game) => ({
    name: `check ${game}, a Python master`,
    unit: "s",
    run: checked(game),
  })),
  {
    name: "check jugs in process",
    unit: "steps/s",
    run: workload("check-in-process.js"),
  },
  {
    name: "check jugs in process, holding 100,000 positions",
    unit: "steps/s",
    runs: 3,
    run: workload("check-in-process.js", "large"),
  },
];
