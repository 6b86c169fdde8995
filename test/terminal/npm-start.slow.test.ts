import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { descendantsOf, folder, isRunning, start, windowsLacks } from "../support/cli.js";
import { eventually } from "../support/servers/databases.js";

// Debian's sh stays between npm and Node, and bash makes way.
describe.skipIf(windowsLacks("signals")).each(["sh", "bash"])("SIGTERM to npm, in %s", (shell) => {
  /** Sends the signal once `output` shows, and gives a look at which of npm's processes still run. */
  async function terminateAt(output, args) {
    const flags = ["--silent", `--script-shell=${shell}`];
    const { child, shows } = start("npm", ["start", ...flags, "--", ...args]);
    await shows(output);
    const started = descendantsOf(child.pid);
    const survivors = () => started.filter(isRunning);
    onTestFinished(() => {
      for (const pid of survivors()) process.kill(pid, "SIGKILL");
    });
    expect(survivors()).not.toEqual([]);
    child.kill("SIGTERM");
    return survivors;
  }

  test("stops the server, which closes its database", async () => {
    const database = join(folder(), "turnwise.db");
    const survivors = await terminateAt(/^http/, ["serve", "--port", "0", "--database", database]);
    await eventually(() => expect(survivors()).toEqual([]));
    expect([database, `${database}-wal`].map(existsSync)).toEqual([true, false]);
  });

  test("stops a command that never yields", async () => {
    const game = join(folder({ "game.mjs": 'console.log("busy"); for (;;);' }), "game.mjs");
    const survivors = await terminateAt("busy", ["solve", game]);
    await eventually(() => expect(survivors()).toEqual([]));
  });
});
