import { createRequire } from "node:module";
import { join } from "node:path";
import { isObject } from "../base/json.js";

// The command line is bundled into one folder, so only this file's depth is the same there.
const here = import.meta.dirname;

export const BIN: string = join(here, "bin.js");
export const DIST: string = join(here, "..");
export const MANIFEST: string = join(here, "../../package.json");
export const STARTER: string = join(here, "../../examples/starter");
export const MODULE_CHILD: string = join(here, "module-child.js");
export const PLAYER_CHILD: string = join(here, "player-child.js");
export const TOURNAMENT_JOB: string = join(here, "tournament-job.js");
export const HOSTED: string = join(here, "hosted.js");

export function version(): string {
  const manifest: unknown = createRequire(import.meta.url)(MANIFEST);
  return isObject(manifest) ? String(manifest.version) : "unknown";
}
