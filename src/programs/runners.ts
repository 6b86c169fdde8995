import { readFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { globSync } from "tinyglobby";
import * as z from "zod";
import { attempt, ok, type Result } from "../base/result.js";
import { faultInTemplate, fill } from "./template.js";
import { conform, scalar, parseYaml, type Source } from "./yaml-file.js";

const NAMES = ["file", "files", "stem", "class", "dir"];
/** What archives and package managers leave in a submission. */
const CLUTTER = ["**/__MACOSX/**", "**/node_modules/**", "**/venv/**"];

const JAVA_PACKAGE = /^\s*package\s+([^\s;]+)\s*;/m;
const SHELL_SYNTAX = /(^|\s)(["'<>|;*]|&&)/;

const command = z
  .union([z.string(), z.array(scalar)], "it must be a command, or a list of its words")
  .refine(
    (given) => typeof given !== "string" || !SHELL_SYNTAX.test(given),
    "no shell is used, so give it as a list of words, or as [sh, -c, '…']",
  )
  .transform((given) => (typeof given === "string" ? given.trim().split(/\s+/) : given))
  .superRefine((words, context) => {
    const stray = words.map((word) => faultInTemplate(word, NAMES)).find((fault) => fault);
    const message = words[0] ? stray : "it must name a program";
    if (message !== undefined) context.addIssue({ code: "custom", message });
  });

const runners = z
  .array(
    z.strictObject({
      match: z.string().min(1),
      contains: scalar.optional(),
      build: command.optional(),
      run: command,
    }),
  )
  .min(1);

/** How to build and run one kind of submission. Without `match`, it takes every one. */
export interface Runner {
  readonly match?: string;
  readonly contains?: string;
  readonly build?: readonly string[];
  readonly run: readonly string[];
}

export function parseRunners(
  source: Source,
): Result<{ runners: Runner[]; warnings: readonly string[] }, string> {
  const file = parseYaml(source);
  if (!file.ok) return file;
  const { value, at, warnings } = file.value;
  const listed = conform(runners, value, at, "A file of runners");
  return listed.ok ? ok({ runners: listed.value, warnings }) : listed;
}

/** The first runner that fits a folder, with its commands filled in. */
export function runnerFor(
  all: readonly Runner[],
  folder: string,
  game: string,
): Runner | undefined {
  for (const runner of all) {
    const { match, contains, build, run } = runner;
    if (match === undefined) return runner;
    // "./" keeps a file whose name begins with "-" from being taken for a flag.
    const files = globSync(match, { cwd: folder, ignore: CLUTTER, caseSensitiveMatch: false })
      .toSorted()
      .map((path) => `./${path}`);
    const sourceOf = (path: string): string => {
      const source = attempt(() => readFileSync(join(folder, path), "utf8"));
      return source.ok ? source.value : "";
    };
    const file = likeliestMain(
      files.filter((path) => !contains || sourceOf(path).includes(contains)),
      game,
    );
    if (file === undefined) continue;

    const stem = parse(file).name;
    const [, inPackage] = JAVA_PACKAGE.exec(sourceOf(file)) ?? [];
    const qualified = inPackage === undefined ? stem : `${inPackage}.${stem}`;
    const words = { file, files: files.join(" "), stem, class: qualified, dir: dirname(file) };
    const filled = (template: readonly string[]): string[] =>
      template.flatMap((word) => (word === "{files}" ? files : fill(word, words)));
    return { match, build: build && filled(build), run: filled(run) };
  }
  return undefined;
}

function likeliestMain(files: readonly string[], game: string): string | undefined {
  const named = (isRight: (stem: string) => boolean): string | undefined =>
    files.find((path) => isRight(parse(path).name.toLowerCase()));
  return (
    named((stem) => stem === "main") ??
    named((stem) => stem === game) ??
    named((stem) => stem.includes(game) && !stem.includes("test")) ??
    files[0]
  );
}
