// Compiles src/ into a fresh dist/. Its output goes to standard error, since `npm start` calls it.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");

rmSync(dist, { recursive: true, force: true });
const tsc = join(root, "node_modules/typescript/bin/tsc");
const { status } = spawnSync(process.execPath, [tsc], { cwd: root, stdio: ["ignore", 2, 2] });
if (status !== 0) process.exit(status ?? 1);
chmodSync(join(dist, "cli/bin.js"), 0o755);

// Under any other NODE_ENV, Vite would build the page for development.
process.env.NODE_ENV = "production";
await build({
  configFile: false,
  root: join(root, "src/web"),
  // Relative addresses let the page stand under any path behind a proxy.
  base: "./",
  logLevel: "warn",
  // The page's content security policy allows nothing inline.
  build: {
    outDir: join(dist, "web"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
