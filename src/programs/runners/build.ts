import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { archiveEntries } from "../archives/entries.js";
import { budgetOf, MOST_ENTRIES, safeEntries, tooLarge, writeEntries } from "../archives/unpack.js";
import type { Invocation } from "../invocation.js";
import { spawnGroup } from "../process-group.js";
import { limitTime } from "../time-limit.js";

/** The beginning is kept, since a compiler's first error is the one that matters. */
const OUTPUT_KEPT = 16_000;
/** A build that works on a copy of its folder sends that back on standard output. */
const AND_SEND_BACK = ["sh", "-c", '"$@" >&2 && exec tar -cf - .', "sh"];

export interface Built {
  /** Why it did not build, as the end of a sentence about the command. */
  readonly fault?: string;
  /** False if the command could not start. A missing compiler is not the submission's fault. */
  readonly hasStarted: boolean;
  readonly output: string;
}

/** Runs a build command to its end, or for so many seconds of its own. */
export async function build(
  invocation: Invocation & { readonly cwd: string },
  seconds: number,
): Promise<Built> {
  const mostBytes = invocation.confinement?.copyBytes;
  const command = [...(mostBytes === undefined ? [] : AND_SEND_BACK), ...invocation.command];
  const { child, kill, ending } = spawnGroup({ ...invocation, command });
  const tar: Buffer<ArrayBuffer>[] = [];
  let [output, bytes] = ["", 0];
  let overrun: string | undefined;
  const cancel = limitTime(child.pid, seconds * 1000, () => {
    overrun = `took more than ${seconds} s`;
    kill();
  });

  child.stdin.end();
  for (const pipe of mostBytes === undefined ? [child.stdout, child.stderr] : [child.stderr]) {
    pipe.setEncoding("utf8").on("data", (piece: string) => {
      output += piece.slice(0, OUTPUT_KEPT - output.length);
    });
  }
  if (mostBytes !== undefined)
    child.stdout.on("data", (piece: Buffer<ArrayBuffer>) => {
      if ((bytes += piece.length) <= mostBytes) tar.push(piece);
      else kill();
    });
  await new Promise((resolve) => child.on("close", resolve));
  cancel();
  if (mostBytes !== undefined && bytes > mostBytes) throw tooLarge(mostBytes);
  const { kind, how } = ending()!;
  const fault = overrun ?? (kind === "clean" ? undefined : how);
  if (fault === undefined && mostBytes !== undefined)
    await replaceContents(invocation.cwd, Buffer.concat(tar), mostBytes);
  return { fault, hasStarted: kind !== "unstarted", output };
}

/** The build could have sent anything, so its archive is trusted no more than a student's. */
async function replaceContents(folder: string, tar: Buffer, mostBytes: number): Promise<void> {
  const sent = await archiveEntries("build.tar", tar, { bytes: mostBytes, entries: MOST_ENTRIES });
  const entries = await safeEntries(sent, budgetOf(mostBytes));
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  await writeEntries(entries, folder);
}
