// Runs `turnwise dev`, and looks at a page in Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "./processes.js";
import { underLoad } from "./servers.js";

/** Runs `dev` in a folder, gives its address to `use`, and notes its peak memory. */
export function inDev(cwd, use) {
  const args = [join(ROOT, "dist/cli/bin.js"), "dev", "--port", "0"];
  return underLoad(args, use, { cwd, stderr: "ignore" });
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
