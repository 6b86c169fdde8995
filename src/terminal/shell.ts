import { existsSync, realpathSync } from "node:fs";
import { delimiter, join, relative } from "node:path";

/** A command as it can be pasted into a POSIX shell. */
export function shellCommand(words: readonly string[]): string {
  return words
    .map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`))
    .join(" ");
}

/** How the user's shell can start a script: by its name if that leads to it, or else through npx or node. */
export function wayToRun(name: string, script: string): string[] {
  // npm puts node_modules/.bin on the PATH of what it runs, but the user's shell does not have it.
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (found !== undefined && realpathSync(found) === realpathSync(script)) return [name];
  const nearby = relative(process.cwd(), script);
  if (nearby.startsWith(join("node_modules", name, "/"))) return ["npx", name];
  return ["node", nearby.startsWith("..") ? script : nearby];
}
