// Compiles src/ into a fresh dist/. Its output goes to standard error, since `npm start` calls it.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

rmSync(join(root, "dist"), { recursive: true, force: true });
const tsc = join(root, "node_modules/typescript/bin/tsc");
const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: ["ignore", 2, 2] });
if (status === 0) chmodSync(join(root, "dist/cli/bin.js"), 0o755);
process.exitCode = status ?? 1;
