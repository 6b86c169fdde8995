// Installs and builds a clone. Where neither is out of date it only reads, so that a start works on a
// read-only disk with no network.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nodeStep, npmStep } from "./steps.js";

const root = join(import.meta.dirname, "..");
const STAMP = join(root, "dist/.built");
const BUILD_FILES = ["package.json", "tsconfig.json", "scripts/aliases.js", "scripts/build.js"];

const textOf = (file) => (existsSync(file) ? readFileSync(file, "utf8") : undefined);

const locked = Object.entries(JSON.parse(textOf(join(root, "package-lock.json"))).packages)
  .filter(([path]) => path !== "")
  .map(([path, entry]) => Object.assign(entry, { path }));
/** Optional packages are left out, since most of them are for other systems. */
const toDevelop = locked.filter(({ optional }) => !optional);
const toRun = toDevelop.filter(({ dev, devOptional }) => !dev && !devOptional);

/**
 * Makes dist/ and what it imports current. `withTools` asks for the dev dependencies too, and
 * `afresh` for a build even where dist/ is current.
 */
export async function getReady({ withTools = false, afresh = false } = {}) {
  const digest = digestOfInputs();
  const mustBuild = afresh || textOf(STAMP) !== digest;
  const mustInstall = !(mustBuild || withTools ? toDevelop : toRun).every(isInstalled);
  // npm also sets NODE_ENV so when it is given --omit=dev.
  const mustPrune = mustInstall && !withTools && process.env.NODE_ENV === "production";

  if (mustInstall) await npmStep("Installing", ["ci", "--include=dev"], root);
  if (mustBuild) {
    await nodeStep("Building", ["scripts/build.js"], root);
    writeFileSync(STAMP, digest);
  }
  if (mustPrune)
    await npmStep("Removing the build's tools", ["prune", "--omit=dev", "--no-save"], root);
}

/** It asks the package itself, so that it does not matter which command installed it. */
function isInstalled({ path, version }) {
  return JSON.parse(textOf(join(root, path, "package.json")) ?? "{}").version === version;
}

/** It depends on neither times nor the clone's place, since hosts copy what they have built. */
function digestOfInputs() {
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .map((name) => join("src", name))
    .filter((path) => !path.endsWith(".test.ts") && statSync(join(root, path)).isFile())
    .toSorted();
  const hash = createHash("sha256");
  for (const file of [...BUILD_FILES, ...sources])
    hash.update(file).update(readFileSync(join(root, file)));
  // Only versions count, because `npm prune` rewrites the lock file in the style of its own npm.
  for (const { path, version } of locked) hash.update(`${path}@${version}`);
  return hash.digest("hex");
}
