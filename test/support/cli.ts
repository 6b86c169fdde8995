import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");
export const BIN = join(ROOT, "dist/cli/bin.js");

/** Whether to skip a test because this is Windows. It then says what the test needs. */
export function windowsLacks(need) {
  if (process.platform !== "win32") return false;
  console.warn(`Skipping the tests that need ${need}, which Windows lacks.`);
  return true;
}

/** A folder with these files in it, which is removed after the test. */
export function folder(files = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "turnwise-test-")));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), contents);
  }
  return path;
}

/** Starts a process. `shows` waits for output, and `ended` for the exit. */
export function start(command, args, options = {}) {
  // Windows has npm only as a batch file, which cannot be started without a shell.
  if (command === "npm" && process.platform === "win32")
    return start(process.execPath, [process.env.npm_execpath, ...args], options);
  const child = spawn(command, args, { cwd: ROOT, ...options });
  const output = { stdout: "", stderr: "" };
  child.stdin.on("error", () => {});
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      child.emit("output");
    });
  }
  const ended = new Promise((resolve, reject) => {
    child
      .on("error", reject)
      .on("close", (status, signal) => resolve({ status, signal, ...output }));
  });
  const shows = (text) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const all = output.stdout + output.stderr;
        if (!(text instanceof RegExp ? text.test(output.stdout) : all.includes(text))) return;
        child.off("output", look);
        resolve(output);
      };
      child.on("output", look);
      look();
      ended.then(
        (end) => reject(new Error(`It ended without "${text}": ${JSON.stringify(end)}`)),
        reject,
      );
    });
  return { child, shows, ended };
}

export function run(command, args, { input = "", ...options } = {}) {
  const { child, ended } = start(command, args, options);
  child.stdin.end(input);
  return ended;
}

/** Runs the built command line. Arguments without spaces in them may come as one string. */
export function turnwise(args, options) {
  return run(process.execPath, [BIN, ...words(args)], options);
}

/** Runs the command line with --json, and gives what it printed beside its status. */
export async function turnwiseJson(args, options) {
  const { status, stdout } = await turnwise([...words(args), "--json"], options);
  return { status, ...JSON.parse(stdout) };
}

export function startTurnwise(args, options) {
  const started = start(process.execPath, [BIN, ...words(args)], options);
  onTestFinished(() => void started.child.kill("SIGKILL"));
  return started;
}

export function words(args) {
  return typeof args === "string" ? args.split(" ") : args;
}

/** A zombie counts as ended: in a container there may be nobody to collect it. */
export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], {
    encoding: "utf8",
  }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}

/** The ids of all that a process has started, and all that those have. */
export function descendantsOf(pid) {
  const pairs = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" })
    .stdout.trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (id) =>
    pairs.filter(([, parent]) => parent === id).flatMap(([child]) => [child].concat(below(child)));
  return below(pid);
}
