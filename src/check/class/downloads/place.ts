// Putting a submission in a scratch folder, as the student had it.
import { cpSync, existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, join, posix, relative } from "node:path";
import { quote } from "../../../base/phrases.js";
import { messageOf } from "../../../base/result.js";
import { MEBIBYTE } from "../../../base/units.js";
import {
  ARCHIVE,
  type Entry,
  innerEntries,
  Oversized,
  withoutClutter,
} from "../../../programs/archives/entries.js";
import {
  type Budget,
  budgetOf,
  MOST_ENTRIES,
  safeEntries,
  tooLarge,
  Unsafe,
  writeEntries,
} from "../../../programs/archives/unpack.js";
import { isWithin } from "../../../programs/confinement/mounts.js";
import { isSource } from "../../../programs/runners/languages.js";
import { makeWritable } from "../../../programs/scratch.js";
import { withOwnNames } from "./canvas-names.js";
import { type Submission, within, wrapperOf } from "./submission.js";

/** The most that one student's archives may hold, all together. */
const LIMITS = { bytes: 200 * MEBIBYTE, entries: MOST_ENTRIES };
const DEEPEST = 4;
/** What may stand beside an archive in a folder that holds nothing else to run. */
const DOCUMENT = /\.(pdf|docx?|odt|txt|md|html|png|jpe?g|yaml)$/i;

export interface Placing {
  /** The teacher's files. They win over a student's of the same name. */
  readonly included: readonly Entry[];
  /** The words of the commands, which may be paths within the submission. */
  readonly words: readonly string[];
  /** Whether a link in an ordinary folder may lead outside it, as it cannot in a sandbox. */
  readonly trustsLinks: boolean;
  readonly onDoubt: (doubt: string) => void;
}

/** It throws `Unsafe` for a submission that is refused. */
export async function place(
  submission: Submission,
  scratch: string,
  placing: Placing,
): Promise<void> {
  await writeEntries(placing.included, scratch);
  const entries = withoutClutter(submission.entries());
  const files = entries.filter(({ path, type }) => type !== "folder" && !DOCUMENT.test(path));
  const isPacked = files.length > 0 && files.every((file) => isToOpen(file, placing));
  if (submission.folder !== undefined && !isPacked)
    return copy(join(submission.folder, namedWrapper(entries, placing.words)), scratch, placing);

  const spend = budgetOf(LIMITS.bytes);
  const safe = await safeEntries(entries, spend);
  const named = submission.platform === "Canvas" ? await withOwnNames(safe, placing.onDoubt) : safe;
  await writeEntries(await opened(named, spend, placing), scratch);
}

/** Takes off wrapping folders, and opens archives. One deep in a project that has sources is its own affair. */
async function opened(
  given: readonly Entry[],
  spend: Budget,
  placing: Placing,
  depth: number = 0,
): Promise<Entry[]> {
  const wrapper = wrapperOf(given);
  // A folder stays if a command names it, or if it is a Python package.
  const isNeeded =
    placing.words.some((word) => word.split("/").includes(wrapper!)) ||
    given.some(({ path }) => path === `${wrapper}/__main__.py`);
  if (wrapper !== undefined && !isNeeded)
    return opened(within(wrapper, given), spend, placing, depth);

  const hasSource = given.some(({ path }) => isSource(path));
  const archives = given.filter(
    (each) => isToOpen(each, placing) && !(hasSource && each.path.includes("/")),
  );
  if (archives.length === 0) return [...given];
  if (depth === DEEPEST)
    throw new Unsafe(`It has archives within archives, more than ${DEEPEST} deep.`);
  const files = new Map(
    given.filter((each) => !archives.includes(each)).map((each) => [each.path, each]),
  );
  for (const archive of archives) {
    const listed = await entriesIn(archive).catch((thrown: unknown) => {
      if (!hasSource || !(thrown instanceof Unreadable)) throw thrown;
      placing.onDoubt(thrown.message);
      return [];
    });
    // A listing that was cut short must not pass for whole, however much of it is clutter.
    if (listed.length > MOST_ENTRIES) spend(listed);
    const safe = await safeEntries(withoutClutter(listed), spend);
    const inner = await opened(safe, spend, placing, depth + 1);
    const placed = inner.map((each) => ({
      ...each,
      path: posix.join(archive.path, "..", each.path),
    }));
    const twice = placed.find(({ path }) => files.has(path) && isSource(path));
    if (twice)
      placing.onDoubt(
        `${quote(twice.path)} is there twice. The one in ${quote(archive.path)} was left out.`,
      );
    for (const each of placed) if (!files.has(each.path)) files.set(each.path, each);
  }
  return [...files.values()];
}

/** An archive that is damaged, or is none. */
class Unreadable extends Unsafe {}

async function entriesIn(archive: Entry): Promise<Entry[]> {
  const refuse = (thrown: unknown): never => {
    if (thrown instanceof Oversized) throw tooLarge(LIMITS.bytes);
    throw new Unreadable(`${quote(archive.path)} cannot be unpacked: ${messageOf(thrown)}.`);
  };
  const entries = await innerEntries(archive, LIMITS).catch(refuse);
  return entries.map((entry) => ({ ...entry, read: () => entry.read().catch(refuse) }));
}

/** A runner that names archives unpacks them itself. */
function isToOpen({ path, type }: Entry, { words }: Placing): boolean {
  return type === "file" && ARCHIVE.test(path) && !words.some((word) => ARCHIVE.test(word));
}

/** An ordinary folder is taken as it is, unless the command's file is only in its wrapping folder. */
function namedWrapper(entries: readonly Entry[], words: readonly string[]): string {
  const wrapper = wrapperOf(entries) ?? ".";
  const named = words.map((word) => posix.join(wrapper, word));
  return entries.some(({ path, type }) => type === "file" && named.includes(path)) ? wrapper : ".";
}

function copy(folder: string, scratch: string, { words, trustsLinks, onDoubt }: Placing): void {
  const source = realpathSync(folder);
  function isWanted(path: string, destination: string): boolean {
    const entry = lstatSync(path);
    const name = relative(source, path);
    if (existsSync(destination)) return entry.isDirectory() && lstatSync(destination).isDirectory();
    if (
      entry.isSymbolicLink() &&
      !trustsLinks &&
      !(existsSync(path) && isWithin(source, realpathSync(path)))
    ) {
      onDoubt(`The link ${quote(name)} leads outside it, and was left out.`);
      return false;
    }
    // A pipe or a socket cannot be copied. A repository's history is of no use, and nor is a venv that no command names.
    const isIdleVenv =
      existsSync(join(path, "pyvenv.cfg")) && !words.some((word) => word.includes(`${name}/`));
    return basename(path) !== ".git" && !isIdleVenv && !entry.isFIFO() && !entry.isSocket();
  }
  cpSync(source, scratch, { recursive: true, verbatimSymlinks: true, filter: isWanted });
  makeWritable(scratch);
}
