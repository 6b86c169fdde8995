// Writing out entries that a stranger chose.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { isObject } from "../../base/json.js";
import { grouped, quote } from "../../base/phrases.js";
import { MEBIBYTE } from "../../base/units.js";
import { type Entry, textIn } from "./entries.js";

export const MOST_ENTRIES = 20_000;
const LONGEST_NAME = 255;
const LONGEST_PATH = 1000;
const ABSOLUTE = /^(\/|[a-z]:\/)/i;

/** Entries that are not to be unpacked. The message is a sentence about whatever holds them. */
export class Unsafe extends Error {}

/** Counts what one person's archives hold, however they are nested, and throws when it is too much. */
export type Budget = (entries: readonly Entry[]) => void;

export function budgetOf(mostBytes: number): Budget {
  let [bytes, count] = [0, 0];
  return (entries) => {
    for (const { size } of entries) bytes += size;
    count += entries.length;
    if (bytes > mostBytes) throw tooLarge(mostBytes);
    if (count > MOST_ENTRIES) throw new Unsafe(`It has more than ${grouped(MOST_ENTRIES)} files.`);
  };
}

export function tooLarge(mostBytes: number): Unsafe {
  return new Unsafe(`It unpacks to more than ${grouped(mostBytes / MEBIBYTE)} MiB.`);
}

/**
 * The entries, unless one leads outside. A link to a file becomes a copy of it, and other links are
 * dropped, so that nothing on disk can ever be followed.
 */
export async function safeEntries(entries: readonly Entry[], spend: Budget): Promise<Entry[]> {
  spend(entries);
  const stray = entries.find(({ path }) => leadsOutside(path));
  if (stray) throw new Unsafe(`The path ${quote(stray.path)} leads outside it.`);
  const long = entries.find(
    ({ path }) =>
      path.length > LONGEST_PATH ||
      path.split("/").some((name) => Buffer.byteLength(name) > LONGEST_NAME),
  );
  if (long) throw new Unsafe(`The path ${quote(long.path)} is too long.`);
  const odd = entries.find(({ path }) => path.includes("\0"));
  if (odd) throw new Unsafe(`The path ${quote(odd.path)} has a NUL in it.`);
  const files = new Map(
    entries.flatMap((each) => (each.type === "file" ? [[each.path, each]] : [])),
  );
  const copies: Entry[] = [];
  for (const link of entries.filter(({ type }) => type === "link")) {
    const target = await textIn(link);
    const path = ABSOLUTE.test(target) ? target : posix.join(posix.dirname(link.path), target);
    if (leadsOutside(path)) throw new Unsafe(`The link ${quote(link.path)} leads outside it.`);
    const file = files.get(path);
    if (file) copies.push({ ...file, path: link.path });
  }
  spend(copies);
  return [...entries.filter(({ type }) => type !== "link"), ...copies];
}

/** Writes entries that are safe. Whatever is in the folder already stays. */
export async function writeEntries(entries: readonly Entry[], folder: string): Promise<void> {
  for (const entry of entries) {
    const path = join(folder, entry.path);
    if (existsSync(path)) continue;
    try {
      mkdirSync(entry.type === "folder" ? path : dirname(path), { recursive: true });
    } catch (thrown) {
      if (!isObject(thrown) || (thrown.code !== "EEXIST" && thrown.code !== "ENOTDIR"))
        throw thrown;
      throw new Unsafe(`The path ${quote(entry.path)} treats a file as a folder.`);
    }
    if (entry.type === "file")
      writeFileSync(path, await entry.read(), { mode: entry.isExecutable ? 0o755 : 0o644 });
  }
}

function leadsOutside(path: string): boolean {
  return ABSOLUTE.test(path) || path.split("/").includes("..");
}
