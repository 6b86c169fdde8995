import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MEASURED, ROOT } from "./processes.js";

/** Runs `use` on a new folder, and then removes it. */
export async function inScratch(use) {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-bench-"));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Starts a script that prints its address, gives that to `load`, and notes the script's peak memory. */
export async function underLoad(args, load, { cwd = ROOT, stderr = "inherit" } = {}) {
  const server = spawn(process.execPath, [...MEASURED.flags, ...args], {
    cwd,
    env: MEASURED.env,
    stdio: ["ignore", "pipe", stderr, "pipe"],
  });
  const kilobytes = server.stdio[3].toArray();
  const [address] = await once(server.stdout, "data");
  const value = await load(String(address).trim()).finally(() => server.kill("SIGTERM"));
  return { value, megabytes: Number((await kilobytes).join("")) / 1024 };
}

/** Our server, as quiet as its peer and with no limit on the one client. */
export function ourServer(database, games = ["jugs"]) {
  const flags = ["--port", "0", "--rate-limit", "0", "--log-level", "warn"];
  return ["dist/cli/bin.js", "serve", ...games, "--database", database, ...flags];
}

/** Runs `use` on the path of a new SQLite file. */
export const withSqlite = (use) => inScratch((folder) => use(join(folder, "turnwise.db")));

/** The seconds that `act` takes. */
export async function secondsOf(act) {
  const began = performance.now();
  await act();
  return (performance.now() - began) / 1000;
}
