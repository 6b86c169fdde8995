import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run, start } from "./cli.js";

/**
 * Writes the tutorial's files and runs its commands, in order.
 * Gives the commands that failed. `onServing` gets each server's address.
 */
export async function followTutorial(cwd, env, onServing) {
  const blocks = [
    ...readFileSync(join(ROOT, "docs/tutorial.md"), "utf8").matchAll(
      /^```(ts|css|sh)\n(.*?)^```$/gms,
    ),
  ];
  if (blocks.length < 6) throw new Error("The tutorial's blocks were not found.");
  const failures = [];
  for (const [, language, text] of blocks) {
    if (language !== "sh") {
      const file = join(cwd, /^\/[/*] (\S+)/.exec(text)[1]);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      continue;
    }
    for (const command of text.trim().split("\n")) {
      const result = command.includes(" serve ")
        ? await serveBriefly(command, { cwd, env }, onServing)
        : await run("sh", ["-c", command], { cwd, env, input: "1\nr\n" });
      if (result.status !== 0 || result.stdout === "") failures.push({ command, ...result });
    }
  }
  return failures;
}

/** It runs without npx, which would not pass on the signal to stop. */
async function serveBriefly(command, options, onServing) {
  const args = [...command.split(" ").slice(2), "--port", "0"];
  const { child, shows, ended } = start("node_modules/.bin/turnwise", args, options);
  try {
    await onServing((await shows(/^http\S+\n/)).stdout.trim());
  } finally {
    child.kill();
  }
  return ended;
}
