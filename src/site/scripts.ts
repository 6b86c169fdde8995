import { isBuiltin } from "node:module";
import { join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, type OutputChunk, type OutputOptions, type Plugin } from "rolldown";
import { isList, isObject } from "../base/json.js";
import { messageOf } from "../base/result.js";
import type { GameInfo } from "../host/api.js";
import { EXPORTED_GAME, type GameModule, PACKAGE_CODE } from "../server/boards/bundling.js";

export const HOST_SCRIPT = "scripts/host.js";
const WORKER_SCRIPT = "scripts/worker.js";
/** The imports that browser/lighter.ts stands in for. */
const LIGHTENED = /^lru-cache$|\/(compiled|game-shape)\.js$/;

const browserFile = (name: string): string => join(PACKAGE_CODE, `site/browser/${name}.js`);
const quoted = JSON.stringify;

/** The host and its worker. They share the games' code, which is fetched a game at a time. */
export function hostScripts(
  modules: readonly GameModule[],
  infos: readonly GameInfo[],
): Promise<OutputChunk[]> {
  const loaders = modules.map(
    ({ module }, index) =>
      `[${quoted(infos[index]!.name)}, async () => exportedGame(await import(${quoted(module)}), "")]`,
  );
  const games = `import { exportedGame } from ${quoted(EXPORTED_GAME)};
    const games = new Map([${loaders.join()}]);`;
  const entries = {
    host: `import { hostHere } from ${quoted(browserFile("host"))}; ${games}
      hostHere(games, ${quoted(infos)}, ${quoted(WORKER_SCRIPT)});`,
    worker: `import { answerJobs } from ${quoted(browserFile("worker"))}; ${games} answerJobs(games);`,
  };
  // Some hosts leave out a file whose name begins with an underscore, as a hash may.
  return bundle(entries, {
    entryFileNames: "scripts/[name].js",
    chunkFileNames: "scripts/part-[hash].js",
  });
}

/** The service worker. It changes with each file of the site, which is how a browser learns of a new build. */
export function offlineScript(urls: readonly string[], digest: string): Promise<OutputChunk[]> {
  const offline = `import { keepOffline } from ${quoted(browserFile("offline"))};
    keepOffline(${quoted(urls)}, ${quoted(digest)});`;
  return bundle({ offline }, { format: "iife" });
}

/** Boards need esbuild, for their CSS. Here Rolldown is used, whose chunks come to a tenth less. */
async function bundle(
  entries: Readonly<Record<string, string>>,
  options: OutputOptions,
): Promise<OutputChunk[]> {
  try {
    const { output } = await build({
      input: Object.fromEntries(Object.keys(entries).map((name) => [name, `\0entry:${name}`])),
      platform: "browser",
      tsconfig: false,
      plugins: [forBrowsers(entries)],
      onLog: (_, { code, message }) => {
        if (code === "UNRESOLVED_IMPORT") throw new Error(message);
      },
      write: false,
      output: { ...options, minify: true, comments: false },
    });
    return output.filter((file) => file.type === "chunk");
  } catch (cause) {
    const why = messageOf(isObject(cause) && isList(cause.errors) ? cause.errors[0] : cause);
    throw new Error(`The site cannot be built. ${stripVTControlCharacters(why)}`, { cause });
  }
}

function forBrowsers(entries: Readonly<Record<string, string>>): Plugin {
  return {
    name: "for browsers",
    resolveId(path, importer = "") {
      if (path.startsWith("\0entry:")) return path;
      const isOurs = importer.startsWith(PACKAGE_CODE);
      if (isOurs && LIGHTENED.test(path)) return browserFile("lighter");
      const needsNode = isBuiltin(path) || /^turnwise\/(terminal|server|check|arena)$/.test(path);
      if (needsNode && (isOurs || !importer.includes("node_modules")))
        throw new Error(
          `${relative(".", importer)} imports ${path}, which needs Node. A site's games run in the browser.`,
        );
      // As on the command line, a game gets these from Turnwise, whatever is installed beside it.
      return /^(turnwise|zod)($|\/)/.test(path) && !isOurs
        ? this.resolve(path, EXPORTED_GAME)
        : null;
    },
    load: (id) => (id.startsWith("\0entry:") ? entries[id.slice("\0entry:".length)] : null),
  };
}
