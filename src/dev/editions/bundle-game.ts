import { readFile } from "node:fs/promises";
import { dirname, extname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Loader, type Plugin, transform } from "esbuild";
import {
  BundleError,
  EXPORTED_GAME,
  isBuildFailure,
  type GameModule,
  OWN_LOOK_UP,
  PACKAGE_CODE,
  providedPackages,
} from "../../server/boards/bundling.js";

const LOADERS: Readonly<Record<string, Loader>> = {
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".js": "js",
  ".mjs": "js",
  ".cjs": "js",
};

/**
 * Writes a game and the author's files that it imports as one module, whose default export is the game.
 * Node never forgets a module, so only a new file can give new rules. It tells whether the game's own is CommonJS.
 */
export async function bundleGame(
  { path, module }: GameModule,
  outfile: string,
  onSource: (path: string) => void,
): Promise<{ isCommonJs: boolean }> {
  const contents = `import * as exported from ${JSON.stringify(module)};
    import { exportedGame } from ${JSON.stringify(EXPORTED_GAME)};
    export default exportedGame(exported, ${JSON.stringify(path)});`;
  const from = JSON.stringify(pathToFileURL(module).href);
  const { metafile } = await build({
    stdin: { contents, resolveDir: dirname(module) },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    sourcemap: "inline",
    tsconfigRaw: {},
    banner: { js: `const require = process.getBuiltinModule("module").createRequire(${from});` },
    plugins: [packagesLeftOut, providedPackages(dirname(module)), inPlace(onSource)],
    absWorkingDir: process.cwd(),
    metafile: true,
    logLevel: "silent",
  }).catch((cause: unknown) => {
    throw new BundleError(path, cause);
  });
  const own = Object.entries(metafile.inputs).find(([input]) => resolve(input) === module);
  return { isCommonJs: own?.[1].format === "cjs" };
}

/** Packages do not change, so Node loads them once, from where they are. */
const packagesLeftOut: Plugin = {
  name: "packages left out",
  setup(bundle) {
    const isLookingUp = Symbol("looking up");
    bundle.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === isLookingUp || pluginData === OWN_LOOK_UP) return undefined;
      const found = await bundle.resolve(path, { kind, resolveDir, pluginData: isLookingUp });
      const isPackage =
        /[/\\]node_modules[/\\]/.test(found.path) || found.path.startsWith(PACKAGE_CODE);
      // Node 20 cannot require an ES module, so what is required is bundled.
      if (!isPackage || kind === "require-call" || !/\.[cm]?js$/.test(found.path)) return undefined;
      return { path: pathToFileURL(found.path).href, external: true };
    });
  },
};

/** Lets each file go on finding its neighbours, such as a board or a list of words. */
function inPlace(onSource: (path: string) => void): Plugin {
  return {
    name: "in place",
    setup(bundle) {
      bundle.onLoad({ filter: /./, namespace: "file" }, async ({ path }) => {
        onSource(path);
        const loader = LOADERS[extname(path)];
        if (loader === undefined) return undefined;
        const [filename, folder] = [JSON.stringify(path), JSON.stringify(dirname(path))];
        return transform(await readFile(path), {
          loader,
          sourcefile: path,
          sourcemap: "inline",
          define: {
            "import.meta.url": JSON.stringify(pathToFileURL(path).href),
            "import.meta.filename": filename,
            "import.meta.dirname": folder,
            __filename: filename,
            __dirname: folder,
          },
        }).then(
          ({ code }) => ({ contents: code }),
          (thrown: unknown) =>
            isBuildFailure(thrown) ? { errors: thrown.errors } : Promise.reject(thrown),
        );
      });
    },
  };
}
