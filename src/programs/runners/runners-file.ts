// Runners that a teacher writes, as templates of commands.
import { dirname } from "node:path";
import * as z from "zod";
import { ok, type Result } from "../../base/result.js";
import { faultInTemplate, fill } from "../template.js";
import { conform, scalar, parseYaml, type Source } from "../yaml-file.js";
import { classOf, type Runner, type SourceFile } from "./runner.js";

const NAMES = ["file", "files", "stem", "class", "dir"];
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
    const nul = words.some((word) => word.includes("\0")) ? "it must not hold NUL" : undefined;
    const message = words[0] ? (stray ?? nul) : "it must name a program";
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

interface WrittenRunner {
  readonly match: string;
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
  return listed.ok ? ok({ runners: listed.value.map(templateRunner), warnings }) : listed;
}

/** Runs one command for every submission. */
export function fixedRunner(run: readonly string[]): Runner {
  return { words: run, programs: run.slice(0, 1), commandsFor: () => [{ run }] };
}

export function templateRunner({ match, contains = "", build, run }: WrittenRunner): Runner {
  return {
    match,
    words: [match, ...(build ?? []), ...run],
    programs: [...(build?.slice(0, 1) ?? []), run[0]!],
    commandsFor(files, game) {
      const fitting = files.filter(({ text }) => text.includes(contains));
      const main = namedMain(fitting, game) ?? fitting[0];
      if (main === undefined) return [];
      const [file, paths] = [main.path, files.map(({ path }) => path)];
      const words = {
        file,
        files: paths.join(" "),
        stem: main.stem,
        class: classOf(main),
        dir: dirname(file),
      };
      const filled = (template: readonly string[]): string[] =>
        template.flatMap((word) => (word === "{files}" ? paths : fill(word, words)));
      return [{ build: build && filled(build), run: filled(run) }];
    },
  };
}

/** The one that is named `main`, or else one that is named after the game. */
function namedMain(files: readonly SourceFile[], game: string): SourceFile | undefined {
  const named = (isRight: (stem: string) => boolean): SourceFile | undefined =>
    files.find(({ stem }) => isRight(stem.toLowerCase()));
  return (
    named((stem) => stem === "main") ??
    named((stem) => stem === game) ??
    named((stem) => stem.includes(game) && !stem.includes("test"))
  );
}
