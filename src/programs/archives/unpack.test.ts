import { appendFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MEBIBYTE } from "../../base/units.js";
import { withScratch } from "../scratch.js";
import { archiveEntries, textEntry, textIn } from "./entries.js";
import { budgetOf, safeEntries, Unsafe, writeEntries } from "./unpack.js";
import { zipOf } from "./zip.js";

const LIMITS = { bytes: MEBIBYTE, entries: 10 };

test.each([
  [["a\0b"], "has a NUL in it"],
  [["game", "game/a.py"], 'The path "game/a.py" treats a file as a folder.'],
  [["game", "game/src/a.py"], "treats a file as a folder"],
])("the paths %j are refused", async (paths, why) => {
  const entries = paths.map((path) => textEntry(path, ""));
  const thrown = await withScratch(async (folder) =>
    writeEntries(await safeEntries(entries, budgetOf(MEBIBYTE)), folder),
  ).catch((error) => error);
  expect(thrown).toBeInstanceOf(Unsafe);
  expect(thrown.message).toContain(why);
});

test.each([
  ["a.tar", Buffer.alloc(2 * MEBIBYTE)],
  ["a.tgz", gzipSync(Buffer.alloc(2 * MEBIBYTE))],
])("%s is not held in memory past the limit", async (name, bytes) => {
  await expect(archiveEntries(name, bytes, LIMITS)).rejects.toThrow("more than 1 MiB");
});

// The file is sparse, and so takes no room, except on Windows.
test.skipIf(process.platform === "win32")("a zip file on disk may be over 4 GiB", () =>
  withScratch(async (folder) => {
    const path = join(folder, "class.zip");
    writeFileSync(path, "");
    truncateSync(path, 4096 * MEBIBYTE);
    appendFileSync(path, await zipOf([textEntry("a.py", "print(1)")]));
    const entries = await archiveEntries(path, path, LIMITS);
    expect(await Promise.all(entries.map(textIn))).toEqual(["print(1)"]);
  }),
);
