import { expect, onTestFinished, test } from "vitest";
import { activityOf, processorTimeOf } from "./activity.js";
import { spawnGroup } from "./process-group.js";
import { limitTime } from "./time-limit.js";

function started(...command) {
  const { child, kill } = spawnGroup({ command });
  onTestFinished(kill);
  return child;
}
const overrun = ({ pid }, milliseconds) =>
  new Promise((resolve) => limitTime(pid, milliseconds, resolve));

test.runIf(process.platform === "linux")(
  "a program that computes gets all its time on a processor, however busy the machine is",
  async () => {
    const child = started("sh", "-c", "while :; do :; done");
    await overrun(child, 300);
    expect(processorTimeOf(child.pid)).toBeGreaterThanOrEqual(300);
  },
);

test("a program that only sleeps runs out of time too, and a cancelled limit never does", async () => {
  const child = started(process.execPath, "-e", "setTimeout(() => {}, 60_000)");
  let isCalled = false;
  limitTime(child.pid, 1, () => (isCalled = true))();
  await overrun(child, 200);
  expect([child.exitCode, isCalled]).toEqual([null, false]);
});

test.runIf(process.platform === "linux")("so does one that a signal has stopped", async () => {
  const child = started("sh", "-c", "while :; do :; done");
  await overrun(child, 100);
  child.kill("SIGSTOP");
  await overrun(child, 300);
  expect(activityOf(child.pid)).toEqual({ type: "asleep" });
});
