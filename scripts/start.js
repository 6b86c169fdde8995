// `npm start`: gets the clone ready, and runs the command line in this same process.
import { Worker } from "node:worker_threads";
import { getReady } from "./clone.js";

// npm passes SIGTERM to the shell that it runs us in, and Debian's sh dies without passing it on.
// `exec` would leave that shell out, but Windows has none. A thread watches, as this one may be busy.
if (process.env.npm_lifecycle_event === "start")
  new Worker(new URL("watch-parent.js", import.meta.url), { workerData: process.ppid }).unref();

await getReady();

// npm runs scripts in the package's root, but the user's paths are relative to where they typed.
process.chdir(process.env.INIT_CWD ?? ".");

if (process.argv.length === 2) process.argv.push("serve");
await import("../dist/cli/bin.js");
