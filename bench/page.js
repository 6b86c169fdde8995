// Runs `turnwise dev`, and looks at a page in Chromium.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { MEASURED, ROOT } from "./processes.js";

/** Runs `dev` in a folder, gives its address to `use`, and notes its peak memory. */
export async function inDev(cwd, use) {
  const args = [...MEASURED.flags, join(ROOT, "dist/cli/bin.js"), "dev", "--port", "0"];
  const child = spawn(process.execPath, args, {
    cwd,
    env: MEASURED.env,
    stdio: ["ignore", "pipe", "ignore", "pipe"],
  });
  const kilobytes = child.stdio[3].toArray();
  const [address] = await once(child.stdout, "data");
  const value = await use(String(address).trim()).finally(() => child.kill());
  return { value, megabytes: Number((await kilobytes).join("")) / 1024 };
}

/** The source of a game that counts for ever, by `step` a move. */
export const counter = (name, step) => `import { defineStepGame } from "turnwise";
import * as z from "zod";
export default defineStepGame({
  name: "${name}",
  version: 1,
  options: z.object({}),
  move: z.literal("count"),
  seats: () => 1,
  start: () => ({ total: 0 }),
  step: ({ total }) => ({ total: total + ${step} }),
  status: () => ({ toMove: [0] }),
  view: (state) => state,
  moves: () => ["count"],
});
`;

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

/** A case that is skipped where there is no browser. */
export const needingChromium = (each) => ({ ...each, lacks: !executablePath && "Chromium" });

export async function inChromium(use) {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
  try {
    return await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}
