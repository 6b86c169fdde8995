import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { createJiti, type TransformOptions, type TransformResult } from "jiti";
import { attempt, explain } from "../base/result.js";
import { BUILT_IN } from "../games/list.js";

/**
 * What a user's module may import with nothing installed beside it. A JavaScript module that Node can
 * load by itself gets the installed copies instead, so nothing may depend on which copy a game has.
 */
const PROVIDED: Readonly<Record<string, () => Promise<unknown>>> = {
  turnwise: () => import("../index.js"),
  ...Object.fromEntries(Array.from(BUILT_IN, ([name, load]) => [`turnwise/${name}`, load])),
  "turnwise/base": () => import("../base/index.js"),
  "turnwise/play": () => import("../master/index.js"),
  "turnwise/terminal": () => import("../terminal/index.js"),
  "turnwise/bots": () => import("../bots/index.js"),
  "turnwise/client": () => import("../client/index.js"),
  "turnwise/check": () => import("../check/index.js"),
  "turnwise/arena": () => import("../arena/index.js"),
  zod: () => import("zod"),
  "zod/v4": () => import("zod"),
};

// Default interop makes each call some 40 times slower, and hides a missing default export.
const SETTINGS = { interopDefault: false, fsCache: false };

/** A new thread gets a copy of what has been compiled, since loading the compiler is half of its start. */
const COMPILED = "turnwise.compiled";
const inherited = getEnvironmentData(COMPILED);
const compiled: Map<string, string> = inherited instanceof Map ? inherited : new Map();
setEnvironmentData(COMPILED, compiled);

function transform(options: TransformOptions): TransformResult {
  const key = JSON.stringify(options);
  const code = compiled.get(key) ?? createJiti(import.meta.url, SETTINGS).transform(options);
  compiled.set(key, code);
  return { code };
}

/** Runs a TypeScript or JavaScript module, on Node 20 too, and gives its exports. */
export async function importUserModule(path: string): Promise<Readonly<Record<string, unknown>>> {
  const provided = await Promise.all(
    mayImport(path).map(async (name) => [name, await PROVIDED[name]!()] as const),
  );
  const virtualModules = Object.fromEntries(provided);
  const jiti = createJiti(import.meta.url, { ...SETTINGS, virtualModules, transform });
  try {
    return await jiti.import(resolve(path));
  } catch (thrown) {
    const cause = explain(thrown)
      .replace(/\nRequire stack:.*/s, "")
      .replace(/\s*\n\s*/g, " ");
    throw new Error(`${path} could not be loaded: ${cause}`, { cause: thrown });
  }
}

/**
 * Which of the provided modules a file may import. Loading them all is a quarter of a start, so a file that
 * imports nothing else, and only by `import` statements, gets just those that it names.
 */
function mayImport(path: string): string[] {
  const source = attempt(() => readFileSync(path, "utf8"));
  if (!source.ok || /\brequire\b|\bimport\s*\(/.test(source.value)) return Object.keys(PROVIDED);
  const statements = source.value.matchAll(/\b(?:from|import)\s*["']([^"'\n]*)/g);
  const names = Array.from(statements, ([, name]) => name!);
  return names.every((name) => Object.hasOwn(PROVIDED, name)) ? names : Object.keys(PROVIDED);
}
