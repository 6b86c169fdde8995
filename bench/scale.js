// The cases of suites/growth and suites/limits.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { node } from "./processes.js";
import { inScratch } from "./servers.js";

/** A job beside a tenth of it. `runOf(size)` gives a run in seconds. */
export const growth = (job, size, things, runOf) => ({
  name: `growth: ${job} ${size.toLocaleString("en")} ${things}`,
  unit: "s",
  runs: 3,
  run: runOf(size),
  peers: [{ name: "a tenth of that", run: runOf(size / 10) }],
});

/** How soon a stated limit refuses, far beyond it. */
export const limit = (excess, run) => ({
  name: `limits: refusing ${excess}`,
  unit: "s",
  runs: 3,
  run,
});

/** A run of a command that must print `message`. Its word FILE is a file that `fill` writes. */
export const refusedCommand = (command, message, fill) => () =>
  inScratch((folder) => {
    const file = join(folder, "input");
    writeFileSync(file, "");
    fill?.(file);
    const words = typeof command === "string" ? command.split(" ") : command;
    const args = words.map((word) => (word === "FILE" ? file : word));
    const { seconds, megabytes, stdout, stderr } = node("dist/cli/bin.js", ...args);
    assert.match(stdout + stderr, message);
    return { value: seconds, megabytes };
  });
