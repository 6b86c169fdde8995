import { afterEach, expect, test, vi } from "vitest";
import { dice } from "../../../test/support/dice.js";
import { ANYONE, hosting } from "../../../test/support/servers/hosts.js";
import { withCapabilities } from "../../core/game.js";
import { mastermind } from "../../games/mastermind/game.js";
import { memoryJournal } from "../../journal/memory.js";
import { catalogueOf } from "../describe-games.js";

// Two deals of this size are never alike by chance.
const game = withCapabilities(mastermind, { daily: { length: 16 } });

afterEach(() => void vi.useRealTimers());
const setTime = (now) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(now) });

async function begin(host, daily, more) {
  const { id, token } = (await host.create({ game: "mastermind", daily, ...more }, ANYONE)).answer;
  return [id, { ...ANYONE, token }];
}

async function secretOn(host, date) {
  return JSON.parse((await host.resign(...(await begin(host, date)))).answer).view.secret;
}

test("hosts of one journal deal one puzzle for a date, and no other host can tell which", async () => {
  setTime("2027-03-01T11:00Z");
  const journal = memoryJournal();
  const hosts = [await hosting(game, journal), await hosting(game, journal)];
  const [one, other] = await Promise.all(hosts.map((host) => secretOn(host, "2027-03-01")));
  expect(one).toHaveLength(16);
  expect(other).toEqual(one);
  expect(await secretOn(hosts[0], "2027-03-02")).not.toEqual(one);
  expect(await secretOn(await hosting(game), "2027-03-01")).not.toEqual(one);
});

test.each([
  ["2027-03-01T09:59Z", ["2027-02-28", "2027-03-01"]],
  ["2027-03-01T10:00Z", ["2027-02-28", "2027-03-01", "2027-03-02"]],
  ["2027-03-01T12:00Z", ["2027-03-01", "2027-03-02"]],
])("at %s only the dates that it is somewhere are dealt", async (now, dates) => {
  setTime(now);
  const host = await hosting(game);
  const dealt = [];
  for (const date of ["2027-02-27", "2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"])
    await begin(host, date).then(
      () => dealt.push(date),
      ({ code }) => expect(code).toBe("NoDaily"),
    );
  expect(dealt).toEqual(dates);
});

test("a puzzle of the day counts its hints, shows no seed while it runs, and has an ordinary rematch", async () => {
  setTime("2027-03-01T11:00Z");
  const host = await hosting(mastermind);
  const seat = await begin(host, "2027-03-01");
  await host.hint(...seat);
  await host.move(...seat, { move: (await host.hint(...seat)).move });
  const shown = await host.snapshot(...seat);
  expect(JSON.parse(shown).daily).toEqual({ date: "2027-03-01", hints: 1 });
  expect(shown).not.toContain("seed");
  // The hint may have won.
  await host.resign(...seat).catch(() => {});
  expect(JSON.parse(await host.rematch(...seat)).daily).toBeUndefined();
});

test("it takes no options or seats, and needs a game for one that has it", async () => {
  setTime("2027-03-01T11:00Z");
  const host = await hosting(game);
  for (const more of [{ options: {} }, { seats: [{ bot: "random" }] }])
    await expect(begin(host, "2027-03-01", more)).rejects.toThrow("Leave both out.");
  await expect(
    begin(await hosting({ ...mastermind, daily: undefined }), "2027-03-01"),
  ).rejects.toThrow("Mastermind has no puzzle of the day.");
  await expect(catalogueOf([withCapabilities(dice, { daily: {} })])).rejects.toThrow(
    "The puzzle of the day of dice cannot be dealt. It must have one seat, not 2.",
  );
  const forTwo = await catalogueOf([{ ...mastermind, seats: () => 2 }]);
  expect(forTwo.get("mastermind").info.daily).toBeUndefined();
});
