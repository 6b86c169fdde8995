// Installs and builds a clone, where either is out of date. It leaves standard input and output
// alone, because they belong to the game that `npm start` goes on to run.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

/** Runs a step unless its stamp shows that it already ran on these very inputs. */
function step(doing, stamp, inputs, command) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest("hex");
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === digest) return;

  process.stderr.write(`${doing}…\n`);
  const { status, error } = spawnSync(command[0], command.slice(1), {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    process.stderr.write(`${doing} failed${error ? `: ${error.message}` : "."}\n`);
    process.exit(1);
  }
  writeFileSync(stampFile, digest);
}

const sources = readdirSync(join(root, "src"), { recursive: true })
  .map((name) => join("src", name))
  .filter((path) => !path.endsWith(".test.ts") && statSync(join(root, path)).isFile())
  .toSorted();

// The flags hold under NODE_ENV=production and `npm start --silent`, which npm passes down.
const install = [
  "npm",
  "ci",
  "--include=dev",
  "--ignore-scripts",
  "--no-audit",
  "--no-fund",
  "--loglevel=error",
];
step("Installing", "node_modules/.installed", ["package-lock.json"], install);
step(
  "Building",
  "dist/.built",
  [
    "package-lock.json",
    "tsconfig.json",
    "package.json",
    "scripts/aliases.js",
    "scripts/build.js",
    ...sources,
  ],
  [process.execPath, "scripts/build.js"],
);
