import assert from "node:assert/strict";
import { timed, workload } from "../processes.js";

const MASTERS = {
  jugs: "examples/jugs_master.py",
  hangman: "test/fixtures/masters/hangman.py",
  mastermind: "test/fixtures/masters/mastermind.py",
};

export const cases = [
  ...Object.entries(MASTERS).map(([game, master]) => ({
    name: `check ${game}, a Python master`,
    unit: "s",
    target: "at most 3 s",
    run: timed(["check", game, "--json", "--", "python3", master], ({ verdict }) =>
      assert.equal(verdict, "pass"),
    ),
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
