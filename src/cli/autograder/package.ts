// Turnwise itself, as an autograder carries it.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import * as z from "zod";
import { type Entry, fileEntry, folderEntries } from "../../programs/archives/entries.js";
import { DIST, MANIFEST } from "../files.js";

/** Only a server uses these, and they are most of the weight. */
const FOR_SERVERS =
  /^(@fastify\/.*|@modelcontextprotocol\/.*|fastify|pg|@photostructure\/sqlite|piscina|esbuild|preact)$/;
const UNUSED = /\.(map|d\.[cm]?ts)$|(^|\/)node_modules\//;

const versions = z.record(z.string(), z.string()).default({});
const manifest = z.object({ dependencies: versions, optionalDependencies: versions });

/** The built package, and the libraries that a check needs, as npm would lay them out. */
export function packageEntries(): Entry[] {
  const own = [fileEntry(MANIFEST, "package.json"), ...filesOf(DIST, "dist")];
  return [...own, ...librariesOf(MANIFEST, "")];
}

/** The version of one of Turnwise's own dependencies. */
export function versionOf(library: string): string {
  return manifestAt(MANIFEST).dependencies[library]!;
}

/** Each library gets its own copy of those that it needs, so that no two versions can clash. */
function librariesOf(file: string, within: string): Entry[] {
  const { dependencies, optionalDependencies } = manifestAt(file);
  const names = Object.keys({ ...dependencies, ...optionalDependencies });
  return names
    .filter((name) => !FOR_SERVERS.test(name))
    .flatMap((name) => {
      const places = createRequire(file).resolve.paths(name) ?? [];
      const found = places.map((place) => join(place, name, "package.json")).find(existsSync);
      // An optional one is for another kind of machine.
      if (found === undefined) return [];
      const [real, path] = [realpathSync(found), `${within}node_modules/${name}`];
      return [...filesOf(dirname(real), path), ...librariesOf(real, `${path}/`)];
    });
}

function filesOf(folder: string, path: string): Entry[] {
  return folderEntries(folder)
    .filter((entry) => !UNUSED.test(entry.path))
    .map((entry) => ({ ...entry, path: `${path}/${entry.path}` }));
}

function manifestAt(file: string): z.output<typeof manifest> {
  return manifest.parse(JSON.parse(readFileSync(file, "utf8")));
}
