import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { attempt } from "../base/result.js";

/** Runs `work` with an empty folder, which is removed afterwards, even on Ctrl-C. */
export async function withScratch<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnwise-")));
  // A program may leave files that cannot be removed. That must not cost its result.
  const remove = (): void => void attempt(() => rmSync(folder, { recursive: true, force: true }));
  const release = onExit(remove, { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    release();
    remove();
  }
}

/** A copy keeps its modes, and submissions are often collected read-only. */
export function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}
