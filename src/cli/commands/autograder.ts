import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { count, listOf } from "../../base/phrases.js";
import { orThrow } from "../../base/result.js";
import { totalOf } from "../../check/class/marks/mark.js";
import { textEntry } from "../../programs/archives/entries.js";
import { zipOf } from "../../programs/archives/zip.js";
import { LANGUAGES } from "../../programs/runners/languages.js";
import { onFile } from "../../terminal/file-errors.js";
import { print, warn } from "../../terminal/messages.js";
import { checkWritable } from "../../terminal/text-file.js";
import { courseOf } from "../autograder/course.js";
import { packageEntries, versionOf } from "../autograder/package.js";
import { runScript, setupScript } from "../autograder/scripts.js";
import { checkerOf } from "../check/choose.js";
import { flagsOf } from "../check/flags.js";
import { pointsOf } from "../check/marks.js";
import { runnersOf } from "../check/runners.js";

export async function run(command: Command): Promise<void> {
  const { out } = command.opts<{ out: string }>();
  // The settings are read as the autograder will read them, so that a mistake shows here and not there.
  command.setOptionValue("each", "submission").setOptionValue("gradescope", "results.json");
  const { sandbox = false, module } = flagsOf(command);
  const points = pointsOf(command, (await checkerOf(command)).syllabus)!;
  const programs =
    module === undefined ? runnersOf(command).flatMap((runner) => runner.programs) : [];
  orThrow(checkWritable(out));

  const languages = LANGUAGES.filter((language) =>
    language.programs.some((name) => programs.includes(name)),
  );
  const unknown = programs.filter(
    (name) =>
      !/^\.\/|^(ba)?sh$/.test(name) &&
      !languages.some((language) => language.programs.includes(name)),
  );
  if (unknown.length > 0)
    warn(
      `setup.sh does not install ${listOf([...new Set(unknown)], "or")}. Add that to it yourself.`,
    );
  const packages = [
    ...languages.flatMap((language) => language.packages),
    ...(sandbox ? ["bubblewrap"] : []),
  ];

  const { entries, args } = courseOf(command);
  const script = runScript({
    args,
    command: command.args.slice(1),
    isSandboxed: sandbox,
    sharesCourse: module !== undefined,
  });
  const zip = await zipOf([
    textEntry(
      "setup.sh",
      setupScript({ packages, ptyVersion: versionOf("@lydell/node-pty") }),
      true,
    ),
    textEntry("run_autograder", script, true),
    ...entries,
    ...packageEntries().map((entry) => ({ ...entry, path: `turnwise/${entry.path}` })),
  ]);
  orThrow(onFile("write", out, () => writeFileSync(out, zip)));
  print(
    `Wrote ${out}. Upload it under Configure Autograder, and make the assignment worth ${count(totalOf(points.worth.values()), "point")}.`,
  );
}
