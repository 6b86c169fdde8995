import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, ROOT } from "../support/cli.js";
import { PYTHON } from "../support/python.js";

const MASTERS = {
  jugs: "examples/jugs_master.py",
  hangman: "test/fixtures/masters/hangman.py",
  mastermind: "test/fixtures/masters/mastermind.py",
  pig: "examples/pig_master.py",
  "crazy-eights": "test/fixtures/masters/crazy-eights.py",
  "tic-tac-toe": "test/fixtures/masters/tic-tac-toe.py",
  "rock-paper-scissors": "test/fixtures/masters/rock-paper-scissors.py",
};

/** Writes out a game's correct master as a program of its own, with each [old, new] edit made. */
export function pythonMaster(game, ...edits) {
  let source = readFileSync(join(ROOT, MASTERS[game]), "utf8");
  for (const [right, wrong] of edits) {
    if (!source.includes(right)) throw new Error(`The ${game} master has no ${right}`);
    source = source.replace(right, () => wrong);
  }
  return [PYTHON, "-S", join(folder({ "master.py": source }), "master.py")];
}
