import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import type { SiteFiles } from "./site.js";

/** Lists what a build wrote, so that the next one can tell that from what its user has added. */
const LIST = "turnwise-files.txt";

/** Writes a site into a folder, in place of any earlier one. Other files there are left alone. */
export function writeSite(files: SiteFiles, folder: string): void {
  const list = join(folder, LIST);
  const earlier = new Set(existsSync(list) ? readFileSync(list, "utf8").split(/\r?\n/) : []);
  const taken = [...files.keys()].find(
    (path) => !earlier.has(path) && existsSync(join(folder, path)),
  );
  if (taken !== undefined)
    throw new Error(`its ${taken} is not from a build. Choose another folder`);

  mkdirSync(folder, { recursive: true });
  // The list is only a filter, so a line in it cannot reach outside the folder.
  for (const path of globSync("{assets,boards,scripts}/**", {
    cwd: folder,
    followSymbolicLinks: false,
  }))
    if (earlier.has(path) && !files.has(path)) rmSync(join(folder, path));
  writeFileSync(list, `${[...files.keys()].toSorted().join("\n")}\n`);
  for (const [path, contents] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}
