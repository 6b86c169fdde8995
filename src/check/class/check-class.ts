import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import pLimit from "p-limit";
import { globSync } from "tinyglobby";
import { paragraphs } from "../../base/layout.js";
import { quote } from "../../base/phrases.js";
import { attempt } from "../../base/result.js";
import { flatten, type Styled } from "../../base/styled.js";
import type { Verdict } from "../result.js";
import { submissionReport } from "./report-text.js";
import { mark, type Marked, type Marking } from "./submission.js";

/** The rules all run in this one process, so more jobs than this would only wait for it. */
const MOST_JOBS = 8;

/** How a whole class fared, as plain JSON. */
export interface ClassResult {
  /** The worst of the submissions' verdicts. */
  readonly verdict: Verdict;
  readonly game: string;
  readonly submissions: readonly (Marked & { readonly transcript?: string })[];
}

export interface ClassSettings extends Marking {
  /** The folder that gets a file for each submission. */
  readonly transcripts: string;
  readonly jobs?: number;
  readonly onProgress?: (fraction: number) => void;
  /** Is told how long each submission took. That is no part of the result, which is repeatable. */
  readonly onTimed?: (submission: string, seconds: number) => void;
  readonly onWarning: (message: string) => void;
}

/** Checks every folder or file that the pattern matches. One that fails never stops the rest. */
export async function checkClass(pattern: string, settings: ClassSettings): Promise<ClassResult> {
  const { game, transcripts, jobs = Math.min(availableParallelism(), MOST_JOBS) } = settings;
  const paths = submissionsAt(pattern).filter((path) => resolve(path) !== resolve(transcripts));
  if (paths.length === 0) throw new RangeError(`No folder or file matches ${quote(pattern, 200)}.`);
  const made = attempt(() => mkdirSync(transcripts, { recursive: true }));
  if (!made.ok) throw new Error(`Cannot keep transcripts in ${transcripts}: ${made.error}.`);

  const names = fileNamesFor(paths);
  let done = 0;
  const submissions = await pLimit(jobs).map(paths, async (path, index) => {
    const log: Styled[] = [];
    const start = performance.now();
    const marked = await mark(path, settings, (text) => log.push(text));
    settings.onTimed?.(path, (performance.now() - start) / 1000);
    const file = join(transcripts, `${names[index]}.txt`);
    const text = `${flatten(paragraphs([submissionReport(marked), ...log]))}\n`;
    const written = attempt(() => writeFileSync(file, text));
    if (!written.ok) settings.onWarning(`Cannot write ${file}: ${written.error}.`);
    settings.onProgress?.(++done / paths.length);
    return { ...marked, transcript: written.ok ? file : undefined };
  });
  const verdicts = submissions.map(({ verdict }) => verdict);
  const verdict = (["fail", "inconclusive"] as const).find((each) => verdicts.includes(each));
  return { verdict: verdict ?? "pass", game, submissions };
}

function submissionsAt(pattern: string): string[] {
  // A folder's name may have brackets in it, which a glob would take for its own syntax.
  if (existsSync(pattern)) return [pattern];
  const found = globSync(pattern.replace(/\/+$/, ""), {
    onlyFiles: false,
    onlyDirectories: pattern.endsWith("/"),
    expandDirectories: false,
    absolute: isAbsolute(pattern),
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  return found.map((path) => path.replace(/\/$/, "")).toSorted(compare);
}

/**
 * Makes a file name of each path, without their common prefix. The names differ even ignoring case.
 */
function fileNamesFor(paths: readonly string[]): string[] {
  let root = resolve(paths[0]!, "..");
  while (paths.some((path) => relative(root, path).startsWith("../"))) root = resolve(root, "..");
  const taken = new Set<string>();
  return paths.map((path) => {
    const plain = relative(root, path).replace(/[/\p{Cc}]/gu, "_");
    let name = plain;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${plain}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
