import { readFile } from "node:fs/promises";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildResult, Plugin } from "esbuild";
import { listOf } from "../../base/phrases.js";
import type { Game } from "../../core/game.js";
import { ASSET_TYPES, type BuiltBoard, PICTURE, SCRIPT } from "./built-board.js";
import { BundleError, OWN_LOOK_UP, PACKAGE_CODE, providedPackages } from "./bundling.js";

const ASSETS = Object.keys(ASSET_TYPES);
const DEFINE_GAME = join(PACKAGE_CODE, "core/game.js");

/**
 * Bundles a game's own board with all that it imports, and nothing else of the game. It throws if
 * that fails, with the file and line of each error. `onWarning` is told if the board imports rules.
 */
export function buildBoard(
  game: Pick<Game, "name" | "board">,
  onWarning?: (message: string) => void,
): Promise<BuiltBoard> {
  return bundleBoard(game, { onWarning });
}

interface BoardSettings {
  readonly onWarning?: (message: string) => void;
  /** Puts a source map beside the script, which is then not minified. */
  readonly hasSourceMap?: boolean;
  /** Is told of each file before it is read. */
  readonly onSource?: (path: string) => void;
  /** The URL of the page's Preact. It is used in place of a second copy of the same. */
  readonly pagePreact?: string;
}

export async function bundleBoard(
  { name, board }: Pick<Game, "name" | "board">,
  settings: BoardSettings,
): Promise<BuiltBoard> {
  const { onWarning, onSource } = settings;
  if (board === undefined) throw new TypeError(`${name} has no board of its own.`);
  if (board.from === undefined)
    throw new TypeError(`The board of ${name} needs from: import.meta.url.`);
  const pathTo = (file: string): string => resolve(dirname(fileURLToPath(board.from)), file);
  try {
    const { files, hasRules } = await bundle(pathTo(board.module), board.jsx ?? "preact", settings);
    if (hasRules)
      onWarning?.(
        `The board of ${name} imports a game's rules, so every player's browser gets them. If it needs only their types, use "import type".`,
      );
    if (board.picture !== undefined) {
      onSource?.(pathTo(board.picture));
      files.set(...(await pictureAt(pathTo(board.picture))));
    }
    return { files };
  } catch (cause) {
    throw new BundleError(`The board of ${name}`, cause);
  }
}

async function bundle(
  module: string,
  jsxImportSource: string,
  { hasSourceMap, onSource, pagePreact }: BoardSettings,
): Promise<{ files: Map<string, Uint8Array>; hasRules: boolean }> {
  const { build } = await import("esbuild");
  const built: BuildResult<{ write: false; metafile: true }> = await build({
    entryPoints: { [basename(SCRIPT, ".js")]: module },
    bundle: true,
    format: "esm",
    target: "es2023",
    minify: !hasSourceMap,
    sourcemap: hasSourceMap,
    jsx: "automatic",
    jsxImportSource,
    // Under a tsconfig with verbatimModuleSyntax, importing a game's types could bundle its rules.
    tsconfigRaw: {},
    loader: Object.fromEntries(ASSETS.map((extension) => [extension, "file" as const])),
    assetNames: "[hash]",
    plugins: [
      ...(pagePreact ? [sharedPreact(pagePreact, dirname(module))] : []),
      providedPackages(dirname(module)),
      assetUrls,
      ...(onSource ? [sources(onSource)] : []),
    ],
    absWorkingDir: process.cwd(),
    outdir: "board",
    write: false,
    metafile: true,
    logLevel: "silent",
    // A name that is not exported would otherwise be `undefined` in the browser.
    logOverride: { "import-is-undefined": "error", "css-syntax-error": "error" },
  });
  const { exports, inputs } = built.metafile.outputs[`board/${SCRIPT}`]!;
  if (!exports.includes("default") && !exports.includes("mount"))
    throw new Error(
      `${relative(".", module)} exports no board. End it with: export default defineBoard({ mount })`,
    );
  return {
    files: new Map(built.outputFiles.map(({ path, contents }) => [basename(path), contents])),
    // Every game is made by `defineGame`, and nothing else of its module is of use to a board.
    hasRules: Object.keys(inputs).some((input) => resolve(input) === DEFINE_GAME),
  };
}

function sharedPreact(url: string, boardFolder: string): Plugin {
  return {
    name: "shared Preact",
    setup(build) {
      build.onResolve(
        { filter: /^preact(\/hooks|\/jsx-runtime)?$/ },
        async ({ path, kind, pluginData }) => {
          if (pluginData === OWN_LOOK_UP || kind !== "import-statement") return undefined;
          const [own, ours] = await Promise.all(
            [boardFolder, PACKAGE_CODE].map((resolveDir) =>
              build.resolve(path, { kind, resolveDir, pluginData: OWN_LOOK_UP }),
            ),
          );
          return own!.path && own!.path !== ours!.path ? undefined : { path: url, external: true };
        },
      );
    },
  };
}

function sources(onSource: (path: string) => void): Plugin {
  return {
    name: "sources",
    setup: (build) =>
      build.onLoad({ filter: /./, namespace: "file" }, ({ path }) => void onSource(path)),
  };
}

/** esbuild gives a script an asset's path from that script, which the page would read from itself. */
const assetUrls: Plugin = {
  name: "asset URLs",
  setup(build) {
    const filter = new RegExp(`\\.(${ASSETS.map((extension) => extension.slice(1)).join("|")})$`);
    build.onResolve({ filter }, async ({ path, kind, resolveDir, namespace, pluginData }) => {
      if (kind !== "import-statement" || namespace === "url" || pluginData === OWN_LOOK_UP)
        return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: OWN_LOOK_UP });
      return found.path ? { path: found.path, namespace: "url" } : undefined;
    });
    build.onLoad({ filter, namespace: "url" }, ({ path }) => ({
      contents: `import path from ${JSON.stringify(path)}; export default new URL(path, import.meta.url).href;`,
      resolveDir: dirname(path),
    }));
  },
};

async function pictureAt(path: string): Promise<[string, Uint8Array]> {
  const extension = extname(path).toLowerCase();
  const pictures = ASSETS.filter((each) => ASSET_TYPES[each]!.startsWith("image/"));
  if (!pictures.includes(extension))
    throw new Error(`Its picture must end in ${listOf(pictures, "or")}, and is ${basename(path)}.`);
  return [PICTURE + extension, await readFile(path)];
}
