import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, run, start } from "./cli.js";
import { serveFiles } from "./servers/file-server.js";

/**
 * Writes the tutorial's files and runs its commands, in order.
 * Gives the commands that failed. `onServing` gets the address of each server and each built site.
 */
export async function followTutorial(cwd, env, onServing) {
  const blocks = [
    ...readFileSync(join(ROOT, "docs/authors/tutorial.md"), "utf8").matchAll(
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
      const [, , name] = command.split(" ");
      const result = ["dev", "serve"].includes(name)
        ? await serveBriefly(command, { cwd, env }, (url) => onServing(url, name))
        : await run("sh", ["-c", command], { cwd, env, input: "1\nr\n" });
      if (result.status !== 0 || result.stdout === "") failures.push({ command, ...result });
      else if (name === "build")
        await onServing(`${(await serveFiles(cwd)).url}/${command.split(" ").at(-1)}/`, name);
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
