import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir, totalmem } from "node:os";
import { dirname, join } from "node:path";
import { grouped } from "../../base/phrases.js";
import { MEBIBYTE } from "../../base/units.js";
import { memoryOf } from "../activity.js";
import type { Confinement, Launch } from "../invocation.js";
import { signalNamed } from "../process-group.js";
import { mountsFor, systemPaths, type Visibility } from "./mounts.js";
import { findOnPath, toolchainOf } from "./toolchains.js";
import { becoming, handOver, isRoot } from "./user.js";

const WATCH_MS = 100;
const NOBODY = { uid: 65_534, gid: 65_534 };
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
/** Where a program finds its copy of its folder. */
const WORK = "/tmp/turnwise-submission";

/** What one build or run may take, with all that it starts. Memory and disk are in MiB. */
export interface Caps {
  readonly memory: number;
  /** Threads count too. */
  readonly processes: number;
  readonly disk: number;
}

export const DEFAULT_CAPS: Caps = { memory: 1024, processes: 128, disk: 256 };

export interface SandboxSettings extends Visibility {
  readonly caps: Caps;
  /** The compilers and interpreters to look for, by their names or absolute paths. */
  readonly programs: readonly string[];
}

interface Enclosure extends Visibility {
  readonly bwrap: string;
  readonly caps: Caps;
  readonly executables: ReadonlyMap<string, string>;
  readonly path: readonly string[];
}

/** Confines programs with bubblewrap. It tries that at once, and throws if this machine cannot. */
export function openSandbox({ caps, programs, shown, hidden }: SandboxSettings): Confinement {
  if (process.platform !== "linux") throw unavailable("it needs Linux, or a Linux container.");
  const bwrap = findOnPath("bwrap");
  if (bwrap === undefined)
    throw unavailable("there is no bwrap on the PATH. Install the package bubblewrap.");

  const toolchains = [...new Set(programs)].flatMap((name) => {
    const toolchain = toolchainOf(name);
    return toolchain ? [{ name, ...toolchain }] : [];
  });
  const folders = [
    ...shown.map((path) => join(path, "bin")).filter(existsSync),
    ...toolchains.map(({ executable }) => dirname(executable)),
  ];
  const sandbox = sandboxOf({
    bwrap: realpathSync(bwrap),
    caps,
    executables: new Map(toolchains.map(({ name, executable }) => [name, executable])),
    path: [...new Set(folders.filter((folder) => !SYSTEM_PATH.includes(folder))), ...SYSTEM_PATH],
    shown: [
      ...systemPaths(),
      ...toolchains.flatMap(({ paths }) => paths),
      ...shown,
      ...(isRoot() ? [realpathSync(bwrap)] : []),
    ],
    // These may be within something that is shown, as in a container's /usr/src.
    hidden: [...hidden, homedir(), process.cwd(), tmpdir()],
  });
  tryOut(sandbox.enclose(["sh", "-c", "true | true"], undefined));
  return sandbox;
}

function sandboxOf(enclosure: Enclosure): Confinement {
  const { caps, executables, path } = enclosure;
  return {
    copyBytes: caps.disk * MEBIBYTE,
    has: (program) => executables.has(program) || findOnPath(program, path) !== undefined,
    showing(folder) {
      if (isRoot()) handOver(folder, NOBODY);
      return sandboxOf({ ...enclosure, shown: [...enclosure.shown, folder] });
    },
    enclose([program = "", ...args], cwd) {
      if (isRoot() && cwd !== undefined) handOver(cwd, NOBODY);
      const inside = [...launcher(caps, cwd), executables.get(program) ?? program, ...args];
      return {
        command: [...bubblewrap(enclosure, cwd), ...inside],
        // A program can read bubblewrap's own environment, so --clearenv would not be enough.
        env: { PATH: path.join(":"), HOME: "/tmp", LANG: "C.UTF-8" },
        watch: (pid, kill) => watchMemory(pid, kill, caps.memory),
      };
    },
  };
}

function bubblewrap({ bwrap, caps, shown, hidden }: Enclosure, cwd: string | undefined): string[] {
  const mounts = mountsFor({
    shown: [...shown, ...(cwd === undefined ? [] : [cwd])],
    // What is to be hidden may be made after the sandbox is opened, as a database is.
    hidden: hidden.filter(existsSync).map((path) => realpathSync(path)),
  });
  const work = cwd === undefined ? process.cwd() : WORK;
  // There is no --new-session: the only terminal that a program ever has is its own.
  const confined = [
    [bwrap, "--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent"],
    ["--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"],
    ["--size", String(caps.disk * MEBIBYTE), "--tmpfs", "/tmp"],
    mounts,
    ["--dir", work, "--chdir", work, "--remount-ro", "/dev", "--remount-ro", "/", "--"],
  ].flat();
  if (!isRoot()) return confined;
  // Root has no cap on processes, so it becomes nobody, once the paths are within nobody's reach.
  return [
    [bwrap, "--die-with-parent", "--bind", "/proc", "/proc", "--dev-bind", "/dev", "/dev"],
    ["CAP_CHOWN", "CAP_KILL", "CAP_SETUID", "CAP_SETGID"].flatMap((name) => ["--cap-add", name]),
    ["--dir", "/tmp", ...mounts, "--"],
    // When this process dies, only a parent that may kill nobody's processes can pass that on.
    ["/bin/sh", "-c", '"$@"; exit', "sh"],
    becoming(NOBODY),
    confined,
  ].flat();
}

/** What runs first inside. The shell reads none of the command's words: it only passes them on. */
function launcher({ memory, processes, disk }: Caps, source: string | undefined): string[] {
  // Java claims a 64th of the machine's memory at its start, and need never touch it.
  const claimed = Math.ceil((memory * MEBIBYTE + totalmem() / 64) / 1024);
  const script = [
    // node-pty leaves the terminals of other programs open in every child of this process.
    'for path in /proc/self/fd/*; do fd=${path##*/}; [ "$fd" -le 2 ] || exec {fd}>&-; done',
    // If the whole machine runs out of memory, this is the first to go.
    "echo 1000 >/proc/self/oom_score_adj",
    `ulimit -c 0 -u ${processes} -d ${claimed} -f ${disk * 1024} || exit`,
    '[ -z "$1" ] || cp -Rp "$1/." . || exit',
    'exec -- "${@:2}"',
  ];
  return ["/bin/bash", "--norc", "-c", script.join("\n"), "sandbox", source ?? ""];
}

/** The kernel caps each process alone, so their sum is watched from here. */
function watchMemory(
  pid: number,
  kill: () => void,
  mebibytes: number,
): (status: number) => string | undefined {
  let killer: string | undefined;
  const timer = setInterval(() => {
    if (memoryOf(pid) <= mebibytes * MEBIBYTE) return;
    killer = `the sandbox, for taking more than ${grouped(mebibytes)} MiB of memory`;
    kill();
  }, WATCH_MS);
  return (status) => {
    clearInterval(timer);
    // Like a shell, bubblewrap gives 128 and the number of the signal.
    return killer ?? signalNamed(status - 128);
  };
}

function tryOut({ command: [program, ...args], env }: Launch): void {
  const { status, stderr, error } = spawnSync(program!, args, { env, encoding: "utf8" });
  if (status === 0) return;
  const cause =
    error?.message ?? (stderr.trim().split("\n")[0] || `it exited with status ${status}`);
  throw unavailable(
    `${cause.replace(/\.?$/, ".")} It needs bubblewrap 0.8, bash, Linux 5.14 and leave to make user namespaces, which Docker and Ubuntu 24.04 withhold by default.`,
  );
}

function unavailable(why: string): Error {
  return new Error(`Nothing was run, since there can be no sandbox here: ${why}`);
}
