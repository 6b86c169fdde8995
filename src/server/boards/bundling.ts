// What is shared by all that bundles a user's code.
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import type { BuildFailure, Message, Plugin } from "esbuild";
import { messageOf } from "../../base/result.js";

/** Where the package is compiled to, however this file was loaded. */
export const PACKAGE_CODE: string = dirname(createRequire(import.meta.url).resolve("turnwise"));
/** What a bundle calls, to make a game of a user's module. */
export const EXPORTED_GAME: string = join(PACKAGE_CODE, "core/exported-game.js");
/** Marks the look-ups that a plugin makes itself, which would otherwise come back to it. */
export const OWN_LOOK_UP: object = {};

/** A game's module. */
export interface GameModule {
  /** As its author would write it. */
  readonly path: string;
  /** Its real path. */
  readonly module: string;
}

/** Code cannot be bundled. The message has the file and line of each error. */
export class BundleError extends Error {
  constructor(what: string, cause: unknown) {
    const why = isBuildFailure(cause) ? cause.errors.map(describe).join("\n") : messageOf(cause);
    super(`${what} cannot be built.\n${why}`, { cause });
  }
}

/**
 * Lets code import Turnwise, zod and Preact with nothing installed beside it. An installed Preact
 * is used even by Turnwise's own files, because hooks do not work across two copies.
 */
export function providedPackages(usersFolder: string): Plugin {
  return {
    name: "provided packages",
    setup(build) {
      build.onResolve({ filter: /^(turnwise|zod|preact)($|\/)/ }, async (asked) => {
        const { path, kind, pluginData } = asked;
        if (pluginData === OWN_LOOK_UP) return undefined;
        const from = (resolveDir: string): ReturnType<typeof build.resolve> =>
          build.resolve(path, { kind, resolveDir, pluginData: OWN_LOOK_UP });
        const near = path.startsWith("preact") ? usersFolder : asked.resolveDir;
        const own = path.startsWith("turnwise") ? undefined : await from(near);
        const found = own?.path ? own : await from(PACKAGE_CODE);
        return found.path ? { path: found.path, sideEffects: found.sideEffects } : undefined;
      });
    },
  };
}

export function isBuildFailure(thrown: unknown): thrown is BuildFailure {
  return thrown instanceof Error && "errors" in thrown;
}

function describe({ location, text }: Message): string {
  return location
    ? `${relative(".", location.file)}:${location.line}:${location.column + 1}: ${text}`
    : text;
}
