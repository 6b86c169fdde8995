import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { connect } from "../../src/client/index.js";
import { BIN, folder, start } from "../support/cli.js";

/** Runs `turnwise dev` in a new folder with these files, until the test is over. */
export async function startDev(files, args = [], env = {}) {
  const cwd = folder(files);
  const running = start(process.execPath, [BIN, "dev", "--port", "0", ...args], {
    cwd,
    env: { ...process.env, ...env },
  });
  onTestFinished(async () => void (running.child.kill(), await running.ended));
  const url = (await running.shows(/^http\S+\n/)).stdout.trim();
  const json = async (path) => (await fetch(`${url}/dev/${path}`)).json();
  return {
    ...running,
    cwd,
    url,
    json,
    client: connect(url),
    /** Saves a file as it was at first, with one piece replaced if one is given. */
    save(name, from = "", to = "") {
      if (!files[name].includes(from)) throw new Error(`${name} has no ${from}`);
      writeFileSync(join(cwd, name), files[name].replace(from, to));
    },
  };
}

export const filesOf = (path, ...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(path, name), "utf8")]));
