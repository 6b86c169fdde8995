import { expect, test } from "vitest";
import pig from "../../../examples/pig.js";
import { eventually } from "../../../test/support/servers/databases.js";
import { ANYONE, hosting, seatedAt } from "../../../test/support/servers/hosts.js";
import { memoryJournal } from "../../journal/memory.js";
import { catalogueOf } from "../describe-games.js";

test("in a game that has no bots, a seat that has left moves at random, with no warning", async () => {
  const catalogue = await catalogueOf([pig], () => false);
  const host = await hosting(pig, memoryJournal(), { catalogue, engine: {} });
  const { id, seats } = await seatedAt(host, pig.name, { players: 3 });
  await host.resign(id, seats[0]);
  await eventually(async () =>
    expect(JSON.parse(await host.snapshot(id, ANYONE)).toMove).toEqual([1]),
  );
  expect(host.logged).toEqual([]);
});
