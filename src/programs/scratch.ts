import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { attempt } from "../base/result.js";

/** Runs `work` with an empty folder, which is gone afterwards, be it by Ctrl-C. */
export async function withScratch<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "turnwise-")));
  // What a program has made impossible to remove is no reason to lose its result.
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
