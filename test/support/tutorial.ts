import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run } from "./cli.js";

/** Writes the tutorial's files and runs its commands, in order. Gives the commands that failed. */
export async function followTutorial(cwd, env) {
  const blocks = [
    ...readFileSync(join(ROOT, "docs/tutorial.md"), "utf8").matchAll(/^```(ts|sh)\n(.*?)^```$/gms),
  ];
  if (blocks.length < 6) throw new Error("The tutorial's blocks were not found.");
  const failures = [];
  for (const [, language, text] of blocks) {
    if (language === "ts") {
      const file = join(cwd, /^\/\/ (\S+)/.exec(text)[1]);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      continue;
    }
    for (const command of text.trim().split("\n")) {
      const result = await run("sh", ["-c", command], { cwd, env, input: "1\nr\n" });
      if (result.status !== 0 || result.stdout === "") failures.push({ command, ...result });
    }
  }
  return failures;
}
