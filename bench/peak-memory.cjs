// Preloaded into each measured process: at its exit, writes its peak memory in kB to descriptor 3.
const { existsSync, readFileSync, writeSync } = require("node:fs");

// On Linux, maxRSS starts from that of the parent.
const STATUS = "/proc/self/status";
const peak = () =>
  existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1]
    : process.resourceUsage().maxRSS;

// Worker threads preload this too.
if (require("node:worker_threads").isMainThread)
  process.on("exit", () => writeSync(3, String(peak())));
