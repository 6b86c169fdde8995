import { isAbsolute } from "node:path";
import type { Command } from "commander";
import { asUser } from "../../programs/confinement/user.js";
import type { Confinement } from "../../programs/invocation.js";
import type { Runner } from "../../programs/runners/runner.js";
import { launchOf } from "../game-flags.js";
import { isFile, sandboxFor, sandboxOfCommand, turnwisePaths } from "../sandbox.js";
import type { Flags } from "./flags.js";

/** What a class adds: its runners, and the places of its submissions and its reports. */
interface Class {
  readonly runners: readonly Runner[];
  readonly hidden: readonly string[];
}

export function confinementOf(command: Command, ofClass?: Class): Confinement | undefined {
  const flags = command.opts<Flags>();
  if (flags.runAs !== undefined) return asUser(flags.runAs);
  if (!flags.sandbox) return undefined;
  const words =
    flags.module === undefined ? command.args.slice(1) : [process.execPath, flags.module];
  const { module, source } = launchOf(command);
  const shown = flags.module === undefined ? [] : turnwisePaths(module, source?.path);
  if (ofClass === undefined) return sandboxOfCommand(flags, words, { shown });

  const { runners, hidden } = ofClass;
  // A class's commands run in each submission's folder, so only an absolute path can be the teacher's.
  const own = runners
    .flatMap((runner) => runner.words)
    .filter((word) => isAbsolute(word) && isFile(word));
  const programs = [...words.slice(0, 1), ...runners.flatMap((runner) => runner.programs)];
  return sandboxFor(flags, { programs, shown: [...own, ...shown], hidden });
}
