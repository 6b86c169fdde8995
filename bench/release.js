import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RELEASE, ROOT } from "./processes.js";

/** A shallow clone lacks it. */
export const hasRelease = spawnSync("git", ["cat-file", "-e", RELEASE], { cwd: ROOT }).status === 0;

let folder;

/** The first release's command line. It is built once, by its own script with today's libraries. */
export function releasedCommand() {
  if (folder === undefined) {
    folder = mkdtempSync(join(tmpdir(), "turnwise-release-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    const archive = execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: 2 ** 26 });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
    execFileSync(process.execPath, ["scripts/build.js"], { cwd: folder });
  }
  return join(folder, "dist/cli/bin.js");
}
