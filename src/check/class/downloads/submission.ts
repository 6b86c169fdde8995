import { groupBy } from "../../../base/sequences.js";
import type { Entry } from "../../../programs/archives/entries.js";

export type Platform = "Moodle" | "Canvas" | "Gradescope" | "GitHub Classroom";

/** Whose work it is, as far as the platform says. */
export interface Student {
  readonly name?: string;
  /** What the platform's import knows them by. */
  readonly id?: string;
  readonly isLate?: boolean;
}

/** One student's work, of which nothing has been read yet. */
export interface Submission {
  /** What reports call it: its path, or its name within a download. */
  readonly label: string;
  /** What files about it are called. A platform matches feedback to students by this. */
  readonly stem: string;
  readonly platform?: Platform;
  readonly student?: Student;
  /** Set for an ordinary folder on disk. */
  readonly folder?: string;
  readonly entries: () => Entry[];
}

/** The entries that are within one folder, with paths from there. */
export function within(folder: string, entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ path }) => path.startsWith(`${folder}/`))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length + 1) }));
}

/** The name of each file or folder at the top, with its entries. */
export function byTop(entries: readonly Entry[]): Map<string, Entry[]> {
  return groupBy(entries, ({ path }) => path.split("/", 1)[0]!);
}

/** The names of what is at the top. */
export function topOf(entries: readonly Entry[]): string[] {
  return [...byTop(entries).keys()];
}

/** The name of the folder that holds everything, if there is one. */
export function wrapperOf(entries: readonly Entry[]): string | undefined {
  const [name = "", ...others] = topOf(entries);
  const isFolder = entries.every(({ path, type }) => path !== name || type === "folder");
  return others.length === 0 && isFolder && !["", ".."].includes(name) ? name : undefined;
}
