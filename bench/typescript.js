import { join } from "node:path";
import { createJiti } from "jiti";
import * as zod from "zod";
import * as turnwise from "../dist/index.js";
import { ROOT } from "./processes.js";

/** Loads one of the project's .ts files the way that the command line loads a user's. */
export function importTypeScript(path, entryPoints = {}) {
  const virtualModules = { turnwise, zod, ...entryPoints };
  const settings = { virtualModules, interopDefault: false, fsCache: false };
  return createJiti(import.meta.url, settings).import(join(ROOT, path));
}
