import { resolve } from "node:path";
import { createJiti } from "jiti";
import { explain } from "../base/result.js";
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

/** Runs a TypeScript or JavaScript module, on Node 20 too, and gives its exports. */
export async function importUserModule(path: string): Promise<Readonly<Record<string, unknown>>> {
  const provided = await Promise.all(
    Object.entries(PROVIDED).map(async ([name, load]) => [name, await load()] as const),
  );
  // Default interop makes each call some 40 times slower, and hides a missing default export.
  const jiti = createJiti(import.meta.url, {
    virtualModules: Object.fromEntries(provided),
    interopDefault: false,
    fsCache: false,
  });
  try {
    return await jiti.import(resolve(path));
  } catch (thrown) {
    const cause = explain(thrown)
      .replace(/\nRequire stack:.*/s, "")
      .replace(/\s*\n\s*/g, " ");
    throw new Error(`${path} could not be loaded: ${cause}`, { cause: thrown });
  }
}
