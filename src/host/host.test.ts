import { expect, onTestFinished, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { memoryJournal } from "../journal/memory.js";
import { catalogueOf } from "./catalogue.js";
import { inProcessEngine } from "./engine/in-process.js";
import { startHost } from "./host.js";

const ROLL = { move: "roll" };

async function hosting(journal = memoryJournal()) {
  const catalogue = await catalogueOf([dice]);
  const host = startHost({ catalogue, journal, engine: inProcessEngine, log: console });
  onTestFinished(() => host.stop());
  return host;
}

async function rolled(host, rolls) {
  const { id, token, invitations } = await host.create({ game: "dice", options: { target: 1e6 } });
  const tokens = [token, (await host.join(id, invitations[0])).token];
  for (let roll = 0; roll < rolls; roll++) await host.move(id, tokens[roll % 2], ROLL);
  return id;
}

async function letsTimersRun(act) {
  let hasRun = false;
  setTimeout(() => (hasRun = true), 0);
  await act();
  return hasRun;
}

test.each([
  [10, false],
  [1200, true],
])("folding %i rows gives way to the event loop: %s", async (rolls, yields) => {
  const journal = memoryJournal();
  const id = await rolled(await hosting(journal), rolls);
  const host = await hosting(journal);
  expect(await letsTimersRun(() => host.snapshot(id))).toBe(yields);
  expect(await letsTimersRun(() => host.snapshot(id, undefined, rolls - 2))).toBe(yields);
});

test("a feed that is waiting ends when it is aborted, or when the host stops", async () => {
  const host = await hosting();
  const feed = await host.follow(await rolled(host, 1));
  const reader = new AbortController();
  const seen = [];
  const ended = [];
  const onUpdate = ({ snapshot }) => void seen.push(snapshot.version);
  const aborted = feed({ onUpdate, signal: reader.signal }).then(() => ended.push("aborted"));
  const stopped = feed({ onUpdate }).then(() => ended.push("stopped"));
  await new Promise((resolve) => setTimeout(resolve));
  expect({ seen, ended }).toEqual({ seen: [1, 1], ended: [] });

  reader.abort();
  await aborted;
  expect(ended).toEqual(["aborted"]);
  host.stop();
  await stopped;
  expect(seen).toEqual([1, 1]);
});

test("a match between two bots does not hold the thread", async () => {
  const host = await hosting();
  const { id } = await host.create({ game: "dice", seats: [{ bot: "random" }, { bot: "random" }] });
  await new Promise((resolve) => setTimeout(resolve, 0));
  expect((await host.snapshot(id)).outcome).toBe("playing");
});
