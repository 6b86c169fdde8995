import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { quote } from "../../../base/phrases.js";
import { messageOf } from "../../../base/result.js";
// What `--each` names: a pattern for files and folders, or one download that holds a class.
import { groupBy } from "../../../base/sequences.js";
import { MEBIBYTE } from "../../../base/units.js";
import {
  ARCHIVE,
  archiveEntries,
  entriesOnDisk,
  type Entry,
  fileEntry,
  folderEntries,
  innerEntries,
  isClutter,
  withoutClutter,
} from "../../../programs/archives/entries.js";
import { isSource } from "../../../programs/runners/languages.js";
import { type Layout, layoutOf, type Share } from "./platforms.js";
import { byTop, type Submission, topOf, within, wrapperOf } from "./submission.js";

/** The most of a download that is held in memory. A zip file on disk never is, so it may be larger. */
const LIMITS = { bytes: 1024 * MEBIBYTE, entries: Infinity };
const MOST_WRAPPERS = 8;

const { compare } = new Intl.Collator("en", { numeric: true });

export function pathsMatching(pattern: string): string[] {
  // A folder's name may have brackets in it, which a glob would take for its own syntax.
  if (existsSync(pattern)) return [pattern];
  const found = globSync(pattern.replace(/\/+$/, ""), {
    onlyFiles: false,
    onlyDirectories: pattern.endsWith("/"),
    expandDirectories: false,
    absolute: isAbsolute(pattern),
  });
  if (found.length === 0) throw new RangeError(`No folder or file matches ${quote(pattern, 200)}.`);
  return found.map((path) => path.replace(/\/$/, "")).toSorted(compare);
}

export async function submissionsAt(
  paths: readonly string[],
  onWarning: (message: string) => void,
): Promise<Submission[]> {
  const download =
    paths.length === 1 ? await downloadAt(paths[0]!, onWarning) : await partsOfDownload(paths);
  return download ?? plainSubmissions(paths);
}

/** Each file or folder is one submission. Its stem is its path, without what they all share. */
export function plainSubmissions(paths: readonly string[]): Submission[] {
  let root = resolve(paths[0] ?? ".", "..");
  while (paths.some((path) => relative(root, path).startsWith("../"))) root = resolve(root, "..");
  return paths.map((path) => {
    const folder = isFolder(path) ? path : undefined;
    const entries = (): Entry[] =>
      folder ? folderEntries(path) : [fileEntry(path, basename(path))];
    return { label: path, stem: relative(root, path), folder, entries };
  });
}

async function downloadAt(
  path: string,
  onWarning: (message: string) => void,
): Promise<Submission[] | undefined> {
  const isArchive = !isFolder(path);
  if (isArchive && !ARCHIVE.test(path)) return undefined;
  try {
    let entries = isArchive ? await archiveEntries(path, path, LIMITS) : folderEntries(path);
    let name = basename(resolve(path));
    for (let depth = 0; depth < MOST_WRAPPERS; depth++) {
      const layout = await layoutOf(entries, name);
      if (layout) return split(entries, layout);
      const own = withoutClutter(entries);
      const [wrapper, [only]] = [wrapperOf(own), own];
      if (wrapper !== undefined) [entries, name] = [within(wrapper, entries), wrapper];
      else if (
        isArchive &&
        own.length === 1 &&
        ARCHIVE.test(only!.path) &&
        only!.size <= LIMITS.bytes
      )
        entries = await innerEntries(only!, LIMITS);
      else break;
    }
    const own = withoutClutter(entries);
    const isLoose = (entry: Entry): boolean =>
      entry.type !== "folder" && !entry.path.includes("/") && !ARCHIVE.test(entry.path);
    if (isArchive && topOf(own).length > 1 && !own.some(isLoose))
      return split(entries, { shareOf: () => undefined });
    const holders = topOf(own.filter((entry) => isSource(entry.path) || ARCHIVE.test(entry.path)));
    if (holders.length > 1 && !holders.some(isSource))
      onWarning(
        `${path} is taken for one submission. If it holds a class, ${isArchive ? "unpack it, and " : ""}give a pattern such as '${isArchive ? "class" : path.replace(/\/+$/, "")}/*'.`,
      );
    return undefined;
  } catch (thrown) {
    throw new Error(`Cannot read ${path}: ${messageOf(thrown)}.`, { cause: thrown });
  }
}

/** A pattern such as `download/*` may match the parts of one. */
async function partsOfDownload(paths: readonly string[]): Promise<Submission[] | undefined> {
  if (new Set(paths.map(dirname)).size !== 1) return undefined;
  const entries = paths.flatMap((path) => entriesOnDisk(path, basename(path)));
  const layout = await layoutOf(entries, "");
  // Each clone is a whole submission already.
  if (layout === undefined || layout.platform === "GitHub Classroom") return undefined;
  return split(entries, layout, dirname(paths[0]!));
}

/** What the platform does not account for becomes a submission of its own, so that nothing is lost. */
function split(entries: readonly Entry[], layout: Layout, root?: string): Submission[] {
  const shares = [...byTop(entries)]
    .filter(([top]) => !isClutter(top) && !layout.ownFiles?.test(top))
    .map(([top, own]) => ({ top, own, ...(layout.shareOf(top) ?? { label: top || "/" }) }))
    .toSorted((a, b) => compare(a.label, b.label) || (b.order ?? 0) - (a.order ?? 0));
  return Array.from(groupBy(shares, ({ label }) => label).values(), (ofStudent) => {
    const { top, label, stem = label, student } = ofStudent[0]!;
    return {
      label: root === undefined ? label : join(root, top),
      stem,
      platform: layout.platform,
      student,
      entries: () => ofStudent.flatMap((share) => entriesOf(share, share.own)),
    };
  });
}

/** A student's folder gives its contents. Anything else keeps its place, under the student's name for it. */
function entriesOf(
  { top, ownName }: Share & { readonly top: string },
  entries: readonly Entry[],
): Entry[] {
  if (ownName === undefined && wrapperOf(entries) !== undefined) return within(top, entries);
  return entries.map((entry) => ({
    ...entry,
    path: (ownName ?? top) + entry.path.slice(top.length),
  }));
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
