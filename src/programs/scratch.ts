import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { attempt } from "../base/result.js";

const WHOLE = { recursive: true, force: true };

/** Runs `work` with an empty folder, which is removed afterwards, even on Ctrl-C. */
export async function withScratch<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnwise-")));
  // A program may leave files that cannot be removed. That must not cost its result.
  const release = onExit(() => void attempt(() => rmSync(folder, WHOLE)), { alwaysLast: true });
  try {
    return await work(folder);
  } finally {
    await rm(folder, WHOLE).catch(() => {});
    release();
  }
}

/** A copy keeps its modes, and submissions are often collected read-only. */
export function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
}
