// What `--sandbox` and its flags come to, for whichever command has them.
import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, resolve } from "node:path";
import { orThrow } from "../base/result.js";
import { isWithin } from "../programs/confinement/mounts.js";
import { DEFAULT_CAPS, openSandbox } from "../programs/confinement/sandbox.js";
import type { Confinement } from "../programs/invocation.js";
import { LANGUAGES } from "../programs/runners/languages.js";
import { onFile } from "../terminal/file-errors.js";
import { DIST, MANIFEST } from "./files.js";

export interface SandboxFlags {
  sandbox?: boolean;
  sandboxRead?: string[];
  sandboxMemory?: number;
  sandboxProcesses?: number;
  sandboxDisk?: number;
}

interface Contents {
  readonly programs: readonly string[];
  readonly shown: readonly string[];
  readonly hidden: readonly string[];
}

export function sandboxFor(
  flags: SandboxFlags,
  { programs, shown, hidden }: Contents,
): Confinement {
  const named = (flags.sandboxRead ?? []).map((path) =>
    orThrow(onFile("read", path, () => statSync(path) && path)),
  );
  return openSandbox({
    caps: {
      memory: flags.sandboxMemory ?? DEFAULT_CAPS.memory,
      processes: flags.sandboxProcesses ?? DEFAULT_CAPS.processes,
      disk: flags.sandboxDisk ?? DEFAULT_CAPS.disk,
    },
    // A script or a makefile may call any of the languages' programs.
    programs: [...programs, ...LANGUAGES.flatMap((language) => language.programs)],
    shown: [...named, ...shown].flatMap((path) => [resolve(path), realpathSync(path)]),
    hidden,
  });
}

/** The sandbox of one command, which shows the folder that its program is in. */
export function sandboxOfCommand(
  flags: SandboxFlags,
  words: readonly string[],
  { shown = [], hidden = [] }: Partial<Contents>,
): Confinement {
  const program = words[0]!;
  const contents = { programs: [program], shown: [...programFolder(words), ...shown], hidden };
  const sandbox = sandboxFor(flags, contents);
  if (!program.includes("/") && !sandbox.has(program))
    throw new Error(`There is no program "${program}" on the PATH.`);
  return sandbox;
}

/** A module runs within Turnwise, which needs its own files and those of the game. */
export function turnwisePaths(...gameFiles: readonly (string | undefined)[]): string[] {
  const libraries = createRequire(MANIFEST)
    .resolve.paths("jiti")!
    .filter((path) => path.endsWith("node_modules"));
  return [DIST, MANIFEST, ...libraries, ...gameFiles.flatMap((path) => path ?? [])].filter(
    existsSync,
  );
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** The folder of the file that a command names, or else this one. */
function programFolder([program = "", ...args]: readonly string[]): string[] {
  const named = [...args, ...(program.includes("/") ? [program] : [])].filter(existsSync);
  const [first = "."] = named;
  const folder = resolve(isFile(first) ? dirname(first) : first);
  const isShared = [homedir(), tmpdir(), "/tmp"].some((path) => isWithin(folder, path));
  return [...(isShared ? [] : [folder]), ...named.filter(isFile)];
}
