import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { turnwise } from "../support/cli.js";
import { lacksPython, PYTHON } from "../support/python.js";

const TILES = "test/fixtures/dialogues/tiles";

function crowd(loops) {
  const children = range(loops).map(() => spawn("sh", ["-c", "while :; do :; done"]));
  onTestFinished(() => children.forEach((child) => child.kill("SIGKILL")));
}

// There a program's last words are easily lost, and keys easily sent to a terminal that has closed.
test.skipIf(lacksPython)("on a busy machine a right program passes", async () => {
  crowd(12);
  const check = (seed) =>
    turnwise(`check five-letters --seed ${seed} --dialogue ${TILES}.yaml -- ${PYTHON} ${TILES}.py`);
  for (const { status, stderr } of await Promise.all(range(4).map(check)))
    expect([status, stderr]).toEqual([0, ""]);
});
