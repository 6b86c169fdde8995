import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** What every measured process is started with. */
export const MEASURED = {
  flags: ["--require", join(import.meta.dirname, "peak-memory.cjs")],
  env: { ...process.env, NODE_ENV: "production" },
};

/** Runs Node to its end, and gives its seconds, its peak memory and the JSON that it printed. */
export function node(...args) {
  const began = performance.now();
  const { stdout, stderr, output } = spawnSync(process.execPath, [...MEASURED.flags, ...args], {
    cwd: ROOT,
    env: MEASURED.env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (stdout === "") throw new Error(`node ${args.join(" ")} printed nothing.\n${stderr}`);
  return { seconds, megabytes: Number(output[3]) / 1024, answer: JSON.parse(stdout) };
}

/** Times a command, and has `verify` check its answer. */
export function timed(args, verify) {
  return () => {
    const { seconds, megabytes, answer } = node("dist/cli/bin.js", ...args);
    verify(answer);
    return { value: seconds, megabytes };
  };
}

/** Runs a script of workloads/, which checks its own answers and prints its figure. */
export function workload(name, ...args) {
  return () => {
    const { megabytes, answer } = node(join(import.meta.dirname, "workloads", name), ...args);
    return { value: answer, megabytes };
  };
}
