import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connect } from "../../dist/client/index.js";
import { inDev } from "../page.js";
import { ROOT } from "../processes.js";
import { inScratch } from "../servers.js";

/** The milliseconds from a save until a match of the starter is served under the new rules. */
async function reload(address, file) {
  const client = connect(address);
  const { id, token } = (await client.create("starter")).value;
  const match = client.match(id, token);
  assert.equal((await match.move({ take: 1 })).value.view.sticks, 9);
  // An author takes at least this long over an edit.
  await setTimeout(2000);

  const began = performance.now();
  writeFileSync(file, readFileSync(file, "utf8").replace("sticks - take,", "sticks - 2 * take,"));
  while ((await match.snapshot()).value.view.sticks !== 8) await setTimeout(5);
  return performance.now() - began;
}

export const cases = [
  {
    name: "dev: from a save to the match under the new rules",
    unit: "ms",
    runs: 9,
    run: () =>
      inScratch((folder) => {
        cpSync(join(ROOT, "examples/starter"), folder, { recursive: true });
        return inDev(folder, (address) => reload(address, join(folder, "game.ts")));
      }),
  },
];
