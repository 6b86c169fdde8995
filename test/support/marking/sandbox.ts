import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../cli.js";
import { lacks } from "../installed.js";

export const lacksSandbox = lacks("bwrap");

/** A right Jugs master that first tries something. It plays only if that works, and so passes only then. */
export const trying = (deed) =>
  `import os, socket, subprocess, sys, time\n${deed}\n${readFileSync(join(ROOT, "examples/jugs_master.py"), "utf8")}`;
