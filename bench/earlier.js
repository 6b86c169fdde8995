// Today's cases, run on the build of an earlier commit.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./processes.js";

/** What the cases read, apart from the build. */
const INPUTS = ["bench", "examples", "test"];

/** Writes a commit's files into a folder. */
export function unpack(commit, folder) {
  const archive = execFileSync("git", ["archive", commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: folder, input: archive });
}

/**
 * Builds a commit by its own script, with today's libraries. It gives a function from a suite's path to
 * its cases, which find that build where they would find today's.
 */
export function casesAt(commit) {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-earlier-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const link = (path) => symlinkSync(join(ROOT, path), join(folder, path), "junction");

  unpack(commit, folder);
  link("node_modules");
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: folder });

  for (const input of INPUTS) {
    rmSync(join(folder, input), { recursive: true, force: true });
    const filter = (path) => basename(path) !== "node_modules";
    cpSync(join(ROOT, input), join(folder, input), { recursive: true, filter });
  }
  link("bench/node_modules");
  return async (suite) => (await import(pathToFileURL(join(folder, "bench", suite)))).cases;
}
