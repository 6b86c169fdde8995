import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connect } from "../../dist/client/index.js";
import { MEASURED, ROOT } from "../processes.js";

/** The milliseconds from a save until a match of the starter is served under the new rules. */
async function reload() {
  const cwd = mkdtempSync(join(tmpdir(), "turnwise-bench-"));
  cpSync(join(ROOT, "examples/starter"), cwd, { recursive: true });
  const args = [...MEASURED.flags, join(ROOT, "dist/cli/bin.js"), "dev", "--port", "0"];
  const child = spawn(process.execPath, args, {
    cwd,
    env: MEASURED.env,
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  });
  const kilobytes = child.stdio[3].toArray();
  const client = connect(String(await once(child.stdout, "data")).trim());
  const { id, token } = (await client.create("starter")).value;
  const match = client.match(id, token);
  assert.equal((await match.move({ take: 1 })).value.view.sticks, 9);
  // An author takes at least this long over an edit.
  await setTimeout(2000);

  const file = join(cwd, "game.ts");
  const began = performance.now();
  writeFileSync(file, readFileSync(file, "utf8").replace("sticks - take,", "sticks - 2 * take,"));
  while ((await match.snapshot()).value.view.sticks !== 8) await setTimeout(5);
  const value = performance.now() - began;

  child.kill();
  await once(child, "exit");
  rmSync(cwd, { recursive: true });
  return { value, megabytes: Number((await kilobytes).join("")) / 1024 };
}

export const cases = [
  {
    name: "dev: from a save to the match under the new rules",
    unit: "ms",
    target: "under 1,000 ms, with the page's own reload",
    runs: 9,
    run: reload,
  },
];
