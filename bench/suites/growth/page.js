import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connect } from "../../../dist/client/index.js";
import { ENDLESS, pourAt } from "../../load/jugs.js";
import { counter, inChromium, inDev, needingChromium } from "../../page.js";
import { node } from "../../processes.js";
import { range } from "../../range.js";
import { growth } from "../../scale.js";
import { inScratch, ourServer, underLoad, secondsOf } from "../../servers.js";

async function played(address, game, options, moves, moveAt) {
  const client = connect(address);
  const created = (await client.create(game, { options })).value;
  const match = client.match(created.id, created.token);
  for (const version of range(moves)) assert.ok((await match.move(moveAt(version))).ok);
  return { created, match };
}

/** Saves copies of a seat in the page's storage, as the page itself would. */
async function saveSeats(page, address, seat, ids) {
  await page.goto(`${address}/site.json`);
  await page.evaluate(
    (all) =>
      all.forEach((each) => localStorage.setItem(`turnwise:${each.id}/0`, JSON.stringify(each))),
    ids.map((id, at) => ({ ...seat, view: undefined, id, at })),
  );
}

/** From a save until the inspector has the whole match under the new rules. */
const reloadAfter = (moves) => () =>
  inScratch((folder) => {
    const save = (step) => writeFileSync(join(folder, "game.ts"), counter("counter", step));
    save(1);
    return inDev(folder, async (address) => {
      const { created, match } = await played(address, "counter", {}, moves, () => "count");
      return secondsOf(async () => {
        save(2);
        while ((await match.snapshot()).value.view.total !== 2 * moves) await setTimeout(5);
        const inspection = await (await fetch(`${address}/dev/matches/${created.id}`)).json();
        assert.equal(inspection.match.history.length, moves + 1);
      });
    });
  });

/** After an undo, Redo needs all of the log. */
const redoAfter = (moves) => () =>
  underLoad(ourServer(":memory:"), async (address) => {
    const { created, match } = await played(address, "jugs", ENDLESS, moves, pourAt);
    await match.undo();
    return inChromium(async (page) => {
      await saveSeats(page, address, created, [created.id]);
      return secondsOf(async () => {
        await page.goto(`${address}/#/match/${created.id}/0`);
        await page.getByRole("button", { name: "Redo" }).click();
        await page.getByText(`${moves.toLocaleString("en")} pours`, { exact: true }).waitFor();
      });
    });
  });

const homeWith = (seats) => () =>
  underLoad(ourServer(":memory:"), (address) =>
    inChromium(async (page) => {
      const { created } = await played(address, "jugs", ENDLESS, 0);
      await saveSeats(page, address, { ...created, outcome: "won" }, range(seats).map(String));
      return secondsOf(async () => {
        await page.goto(address);
        await page.getByText(`Show all ${seats}`).click();
        assert.equal(await page.locator(".tw-match-list .tw-won").count(), seats);
      });
    }),
  );

const siteOf = (games) => () =>
  inScratch((folder) => {
    const modules = range(games).map((index) => join(folder, `${index}.ts`));
    modules.forEach((file, index) => writeFileSync(file, counter(`counter-${index}`, index)));
    const out = join(folder, "site");
    const { seconds, megabytes } = node("dist/cli/bin.js", "build", ...modules, "--out", out);
    const host = readFileSync(join(out, "scripts/host.js"), "utf8");
    assert.equal(new Set(host.match(/counter-\d+/g)).size, games);
    return { value: seconds, megabytes };
  });

export const cases = [
  growth("dev: reload and inspect a match of", 10_000, "moves", reloadAfter),
  needingChromium(growth("page: open and redo in a match of", 10_000, "moves", redoAfter)),
  needingChromium(growth("page: list", 5000, "saved seats", homeWith)),
  growth("build a site of", 200, "games", siteOf),
];
