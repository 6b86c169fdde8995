import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { glob } from "tinyglobby";
import { PACKAGE_CODE } from "../server/boards/bundling.js";

/** The notices of Turnwise, and of the packages that these files belong to. A copy must carry them. */
export async function licencesOf(paths: readonly string[]): Promise<string> {
  const folders = paths.flatMap(
    (path) => /^.*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/.exec(path) ?? [],
  );
  const notices: string[] = [];
  for (const cwd of new Set([dirname(PACKAGE_CODE), ...folders.toSorted()])) {
    const [file] = await glob("licen[cs]e*", { cwd, absolute: true, caseSensitiveMatch: false });
    const { name }: { name: string } = JSON.parse(
      await readFile(join(cwd, "package.json"), "utf8"),
    );
    if (file !== undefined) notices.push(`\n## ${name}\n\n${await readFile(file, "utf8")}`);
  }
  return notices.join("");
}
