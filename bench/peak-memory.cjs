// Preloaded into each measured process: reports its peak resident size, in kB, on descriptor 3.
process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
