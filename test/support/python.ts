import { spawnSync } from "node:child_process";
import { lacks } from "./installed.js";

/** The interpreter itself: a version manager's shim would add its own delay to every start. */
export const PYTHON = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();

export const lacksPython = lacks("python3", Boolean(PYTHON));
