// How each platform lays out a class's work.
import { parseAllDocuments } from "yaml";
import * as z from "zod";
import { uniqueBy } from "../../../base/sequences.js";
import { type Entry, isClutter, textIn } from "../../../programs/archives/entries.js";
import { byTop, type Platform, type Student, topOf } from "./submission.js";

const MOODLE = /^(?<stem>(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission)_[a-z]+(?:_(?<rest>.*))?$/s;
const CANVAS = [
  /^(?<stem>(?<late>LATE_)?(?<name>anon_[a-z\d]+)_(?<file>\d+))_(?<rest>.+)$/is,
  /^(?<stem>(?<name>[^_]+?)(?<id>\d+)_question_\d+_(?<file>\d+))_(?<rest>.+)$/s,
  /^(?<stem>(?<name>.*?)(?<late>_late)?_(?<id>\d+)_(?<file>\d+))_(?<rest>.+)$/is,
  /^(?<stem>(?<name>.*?)(?<late>_late)?_(?<id>\d+))_(?<rest>(?:text|link)\.html)$/is,
];
const LONG_IDS = /_\d{3,}_\d{5,}$/;
const METADATA = "submission_metadata.yml";

/** Whose one file or folder at the top of a download is. */
export interface Share {
  /** The same for all that is one student's. */
  readonly label: string;
  readonly stem?: string;
  readonly student?: Student;
  /** What the student called a file. A folder has none, and its contents are the submission. */
  readonly ownName?: string;
  /** Of two uploads, the later has the higher number. */
  readonly order?: number;
}

export interface Layout {
  readonly platform?: Platform;
  /** The names of the platform's own files. */
  readonly ownFiles?: RegExp;
  /** Nothing, for a name that the platform would not give. */
  readonly shareOf: (name: string) => Share | undefined;
}

/** The platform that laid these entries out, if any did. `folder` is the name of what holds them. */
export async function layoutOf(
  entries: readonly Entry[],
  folder: string,
): Promise<Layout | undefined> {
  const names = topOf(entries).filter((name) => !isClutter(name));
  const layouts = [await gradescope(entries), moodle, canvas(entries), classroom(entries, folder)];
  // A teacher may have put a few files of their own beside the students'.
  return layouts.find(
    (layout) => layout && 2 * names.filter(layout.shareOf).length >= Math.max(1, names.length),
  );
}

const moodle: Layout = {
  platform: "Moodle",
  shareOf(top) {
    const { stem, name, id, rest } = MOODLE.exec(top)?.groups ?? {};
    if (stem === undefined) return undefined;
    const label = id === undefined ? name! : `${name}_${id}`;
    return { label, stem: `${stem}_file`, student: { name, id }, ownName: rest || undefined };
  },
};

/** People's own names can look like Canvas's, as hw_3_1001_ada.py does, so the numbers must make sense. */
function canvas(entries: readonly Entry[]): Layout | undefined {
  const folders = new Set(
    topOf(entries.filter(({ path, type }) => type === "folder" || path.includes("/"))),
  );
  const shares = topOf(entries)
    .filter((top) => !folders.has(top))
    .flatMap((top) => canvasShare(top) ?? []);
  const students = uniqueBy(shares, ({ label }) => label).map(({ student }) => student!);
  const isSensible =
    new Set(students.map(({ id, name }) => id ?? name)).size === students.length &&
    (new Set(students.map(({ name }) => name)).size > 1 ||
      shares.some(({ stem }) => LONG_IDS.test(stem!)));
  return isSensible ? { platform: "Canvas", shareOf: canvasShare } : undefined;
}

function canvasShare(top: string): Share | undefined {
  const groups = CANVAS.map((pattern) => pattern.exec(top)?.groups).find(Boolean);
  if (groups === undefined) return undefined;
  const { stem, name, id, late, file, rest } = groups;
  const label = id === undefined ? name! : `${name}_${id}`;
  const student = { name, id, isLate: late === undefined ? undefined : true };
  return { label, stem, student, ownName: rest, order: Number(file ?? 0) };
}

const text = z.string().optional().catch(undefined);
const metadata = z.record(
  z.string(),
  z
    .object({ ":submitters": z.array(z.object({ ":name": text, ":sid": text })) })
    .optional()
    .catch(undefined),
);

async function gradescope(entries: readonly Entry[]): Promise<Layout | undefined> {
  const file = entries.find(({ path }) => path === METADATA);
  if (file === undefined) return undefined;
  // Read as plain text, an id keeps its leading zeros. Some exports end a document after each submission.
  const documents = parseAllDocuments(await textIn(file), {
    schema: "failsafe",
    logLevel: "silent",
  });
  const records = new Map(
    documents.flatMap((each) =>
      Object.entries(metadata.catch({}).parse(each.toJS({ maxAliasCount: -1 }))),
    ),
  );
  return {
    platform: "Gradescope",
    ownFiles: /^submission_metadata\./,
    shareOf(top) {
      if (!/^submission_\d+$/.test(top)) return undefined;
      const members = records.get(top)?.[":submitters"] ?? [];
      const all = (key: ":name" | ":sid"): string | undefined =>
        members.flatMap((member) => member[key] || []).join(", ") || undefined;
      return { label: top, student: { name: all(":name"), id: all(":sid") } };
    },
  };
}

/** A folder of clones, each named after the assignment and a login, or after the login alone. */
function classroom(entries: readonly Entry[], folder: string): Layout | undefined {
  const [, slug] = /^(.+)-submissions$/.exec(folder) ?? [];
  const tops = byTop(entries);
  const isClone = (name: string): boolean =>
    tops.get(name)!.some(({ path }) => path.split("/", 2)[1] === ".git");
  const isNamed = (name: string): boolean =>
    name.startsWith(`${slug}-`) && tops.get(name)!.some(({ path }) => path !== name);
  const clones = [...tops.keys()].filter(
    (name) => (slug !== undefined && isNamed(name)) || isClone(name),
  );
  // One clone alone is more likely to be one student's, within a wrapping folder.
  if (clones.length < (slug === undefined ? 2 : 1)) return undefined;
  const prefix = clones.every(isNamed) ? `${slug}-` : commonPrefix(clones);
  const shares = new Map(
    clones.map((label) => [label, { label, student: { id: label.slice(prefix.length) } }]),
  );
  return { platform: "GitHub Classroom", shareOf: (top) => shares.get(top) };
}

/** It ends in a hyphen. */
function commonPrefix([first = "", ...others]: readonly string[]): string {
  const prefixes = Array.from(first.matchAll(/-/g), ({ index }) => first.slice(0, index + 1));
  return prefixes.findLast((prefix) => others.every((name) => name.startsWith(prefix))) ?? "";
}
