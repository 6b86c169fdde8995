import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect } from "../../../dist/client/index.js";
import { counter, inChromium, inDev, needingChromium } from "../../page.js";
import { limit } from "../../scale.js";
import { inScratch, ourServer, underLoad, secondsOf } from "../../servers.js";

const FOR_EVER = "(() => { for (;;); })()";

const loopInDev = () =>
  inScratch((folder) => {
    writeFileSync(join(folder, "game.ts"), counter("counter", FOR_EVER));
    return inDev(folder, async (address) => {
      const client = connect(address, { patience: 0 });
      const { id, token } = (await client.create("counter")).value;
      return secondsOf(async () => {
        assert.equal((await client.match(id, token).move("count")).ok, false);
        const { fault } = await (await fetch(`${address}/dev/status`)).json();
        assert.match(fault, /1 s/);
      });
    });
  });

const refusedLink = (json) => () =>
  underLoad(ourServer(":memory:"), (address) =>
    inChromium((page) =>
      secondsOf(async () => {
        await page.goto(`${address}/#/play/jugs/${Buffer.from(json).toString("base64url")}`);
        await page.getByText("This link opens no puzzle").waitFor();
      }),
    ),
  );

const LINKS = [
  ["a puzzle's link of 1 MB", JSON.stringify({ jugs: "x".repeat(750_000) })],
  ["a puzzle's link that nests 100,000 deep", "[".repeat(100_000) + "]".repeat(100_000)],
];

export const cases = [
  limit("a rule that never returns, in dev", loopInDev),
  ...LINKS.map(([excess, json]) => needingChromium(limit(excess, refusedLink(json)))),
];
