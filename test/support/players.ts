import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, vi } from "vitest";
import { folder, ROOT } from "./cli.js";
import { PYTHON } from "./python.js";

/** A command as WHO. */
export const asWho = (command) => `run:${command.map((word) => JSON.stringify(word)).join(" ")}`;

export const examplePlayer = (name) => [PYTHON, "-S", join(ROOT, "examples/players", name)];

/** The command of a program that makes its first listed move, after running `deed` on each step. */
export function scriptedPlayer(deed = "") {
  const source = `
    const fs = require("node:fs");
    const send = (message) => console.log(JSON.stringify(message));
    let [games, start] = [0];
    require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const step = JSON.parse(line);
      if (step.type === "start") [games, start] = [games + 1, step];
      if (step.type !== "step") return;
      ${deed}
      send({ type: "move", move: step.moves[0] });
    });`;
  return [process.execPath, join(folder({ "player.cjs": source }), "player.cjs")];
}

/** A program that loops for ever at the first step for which `when` holds. `stalled` then gives its id. */
export function stallingPlayer(when = "true") {
  const at = folder();
  const mark = `fs.writeFileSync(${JSON.stringify(at)} + "/" + process.pid, "");`;
  async function stalled() {
    await vi.waitFor(() => expect(readdirSync(at)).not.toEqual([]), 60_000);
    return Number(readdirSync(at)[0]);
  }
  return { command: scriptedPlayer(`if (${when}) { ${mark} for (;;); }`), stalled };
}
