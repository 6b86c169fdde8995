import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** The commit of the first release. */
export const RELEASE = "1ab2bd2";
/** A shallow clone lacks it. */
export const hasRelease = () =>
  spawnSync("git", ["cat-file", "-e", RELEASE], { cwd: ROOT }).status === 0;

export const DICTIONARY = "/usr/share/dict/american-english";

/** What every measured process is started with. */
export const MEASURED = {
  flags: ["--require", join(import.meta.dirname, "peak-memory.cjs")],
  // Reading extra certificates can triple the start of every Node, which would flatter our ratios.
  env: { ...process.env, NODE_ENV: "production", NODE_EXTRA_CA_CERTS: undefined },
};

/** Runs Node to its end, and gives its seconds, its peak memory and what it printed. */
export const node = (...args) => nodeUnder([], args);

/** The same, behind a command such as taskset. */
export function nodeUnder(wrapper, args) {
  const [program, ...words] = [...wrapper, process.execPath, ...MEASURED.flags, ...args];
  const began = performance.now();
  const { status, stdout, stderr, output } = spawnSync(program, words, {
    cwd: ROOT,
    env: MEASURED.env,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  const isRefused = status === 2;
  if (stdout === "" && !isRefused)
    throw new Error(`node ${args.join(" ")} printed nothing.\n${stderr}`);
  return { seconds, megabytes: Number(output[3]) / 1024, stdout, stderr };
}

/** Times a command, and has `verify` check its answer. */
export function timed(args, verify) {
  return () => {
    const { seconds, megabytes, stdout } = node("dist/cli/bin.js", ...args);
    verify(JSON.parse(stdout));
    return { value: seconds, megabytes };
  };
}

/** Runs a script of workloads/, which checks its own answers and prints its figure. */
export function workload(name, ...args) {
  return () => {
    const { megabytes, stdout } = node(join(import.meta.dirname, "workloads", name), ...args);
    return { value: JSON.parse(stdout), megabytes };
  };
}
