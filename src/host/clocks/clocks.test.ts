import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, test, vi } from "vitest";
import * as z from "zod";
import { dice } from "../../../test/support/dice.js";
import { ANYONE, hosting, seatedAt } from "../../../test/support/servers/hosts.js";
import { flatten } from "../../base/styled.js";
import { defineStepGame } from "../../core/step-game.js";
import { Unavailable } from "../../journal/journal.js";
import { memoryJournal } from "../../journal/memory.js";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date", "performance"] });
  return () => vi.useRealTimers();
});

/** Lets time pass, and the host do all that it has to meanwhile. */
async function wait(seconds) {
  for (let step = 0; step < 10 * seconds; step++) {
    await vi.advanceTimersByTimeAsync(100);
    for (let turn = 0; turn < 12; turn++) await setImmediate();
  }
}

async function clocked(clock, game = dice, journal = memoryJournal()) {
  const host = await hosting(game, journal);
  const { id, seats } = await seatedAt(host, game.name, {}, { clock });
  return {
    host,
    id,
    seats,
    move: async (seat, move = "roll") =>
      JSON.parse((await host.move(id, seats[seat], { move })).answer),
    look: async (by = host) => JSON.parse(await by.snapshot(id, ANYONE)),
  };
}

const together = defineStepGame({
  name: "together",
  version: 1,
  options: z.object({}),
  move: z.literal("roll"),
  seats: () => 3,
  start: () => [0, 1, 2],
  step: (waiting, _, { seat }) =>
    waiting.length > 1 ? waiting.filter((other) => other !== seat) : [0, 1, 2],
  status: (waiting) => ({ toMove: waiting }),
  view: () => null,
  moves: () => ["roll"],
});

test("a bank runs only on its seat's turn, and gains the increment with each move", async () => {
  const { move, look } = await clocked({ seconds: 10, increment: 2 });
  await wait(3);
  expect((await move(0)).clock).toEqual({ seconds: 10, increment: 2, left: [9, 10], running: [1] });
  await wait(9.5);
  expect(await look()).toMatchObject({ outcome: "playing", clock: { left: [9, 0.5] } });
  await wait(1);
  expect(await look()).toMatchObject({
    version: 2,
    outcomes: ["won", "lost"],
    endedBy: "time",
    clock: { left: [9, 0], running: [] },
    seats: [{}, { left: "time" }],
  });
});

test("an undo takes the increments back too, but leaves a seat time to move", async () => {
  const { host, id, seats, move } = await clocked(
    { seconds: 10, increment: 2 },
    { ...dice, undo: true },
  );
  const undo = async (seat) => JSON.parse((await host.undo(id, seats[seat], {})).answer).clock.left;
  for (const seat of [0, 1, 0]) await move(seat);
  expect(await undo(1)).toEqual([12, 10]);
  expect(await undo(0)).toEqual([10, 10]);
  await wait(9);
  for (const seat of [0, 1]) await move(seat);
  await wait(2.5);
  expect(await undo(0)).toEqual([0.5, 10]);
});

test("the time for a move is new at each turn, and another's move at once does not renew it", async () => {
  const { move } = await clocked({ perMove: 5 }, together);
  await wait(2);
  expect((await move(0)).clock).toEqual({ perMove: 5, left: [5, 3, 3], running: [1, 2] });
  await wait(2);
  await move(2);
  expect((await move(1)).clock).toMatchObject({ left: [5, 5, 5], running: [0, 1, 2] });
});

test("a clock starts when the last person joins, however long that takes", async () => {
  const host = await hosting(together);
  const request = { game: "together", clock: { perMove: 2 } };
  const { id, invitations, clock } = (await host.create(request, ANYONE)).answer;
  expect(clock).toEqual({ perMove: 2, left: [2, 2, 2], running: [] });
  for (const invitation of invitations) {
    await wait(4);
    await host.join(id, ANYONE, invitation);
  }
  await wait(1.5);
  const look = async () => JSON.parse(await host.snapshot(id, ANYONE));
  expect(await look()).toMatchObject({ version: 0, clock: { left: [0.5, 0.5, 0.5] } });
  await wait(1);
  expect((await look()).seats[0].left).toBe("time");
});

test("a rematch's clock waits until each person has come", async () => {
  const { host, id, seats } = await clocked({ perMove: 2 });
  await host.resign(id, seats[0]);
  const next = JSON.parse(await host.rematch(id, seats[0]));
  expect(next).toMatchObject({ seat: 1, seats: [{ joined: false }, { joined: true }] });
  await wait(4);
  await expect(host.move(next.id, seats[1], { move: "roll" })).rejects.toMatchObject({
    code: "NotJoined",
  });
  expect(JSON.parse(await host.rematch(id, seats[1]))).toMatchObject({
    version: 0,
    clock: { left: [2, 2], running: [0] },
  });
  await wait(2.5);
  expect(JSON.parse(await host.rematchSnapshot(id, seats[0]))).toMatchObject({
    outcome: "won",
    tally: { matches: 2, wins: [1, 1] },
  });
});

test("a game's own move is made for a seat that runs out, which then has time to come back", async () => {
  const { host, id, look } = await clocked({ seconds: 20 }, { ...dice, onTimeout: () => "roll" });
  await wait(20.5);
  const { clock, ...snapshot } = await look();
  expect([snapshot.outcome, snapshot.toMove, clock.left[0]]).toEqual(["playing", [1], 10]);
  const { items } = JSON.parse(await host.log(id, ANYONE));
  expect(flatten(items.at(-1).text)).toBe("Seat 0 ran out of time. Seat 0 has moved.");
});

test("a match that everyone has abandoned ends, though the game's moves would never end it", async () => {
  const { move, look } = await clocked({ perMove: 0.3 }, { ...dice, onTimeout: () => "roll" });
  await wait(5);
  const { toMove, version } = await look();
  await move(toMove[0]);
  await wait(25);
  expect(await look()).toMatchObject({ endedBy: "time", version: version + 52 });
});

test.for([
  ["is refused", () => "cheat"],
  ["throws", () => [].at(0).move],
])("a seat resigns if the game's move for it %s", async ([, onTimeout]) => {
  const { host, look } = await clocked({ perMove: 1 }, { ...dice, onTimeout });
  await wait(1.5);
  expect(await look()).toMatchObject({ endedBy: "time", outcomes: ["lost", "won"] });
  expect(host.logged).toEqual(["onTimeout failed, so the seat resigns"]);
});

test("a bot's clock does not run", async () => {
  const engine = { botMove: () => new Promise(() => {}) };
  const host = await hosting(dice, memoryJournal(), { engine });
  const request = { game: "dice", seats: [{ bot: "random" }, "me"], clock: { perMove: 1 } };
  const { id } = (await host.create(request, ANYONE)).answer;
  await wait(3);
  expect(JSON.parse(await host.snapshot(id, ANYONE))).toMatchObject({
    version: 0,
    clock: { left: [1, 1], running: [] },
  });
});

test("no time passes while no host is up, nor until players can have come back", async () => {
  const journal = memoryJournal();
  const { host, look } = await clocked({ perMove: 5 }, dice, journal);
  await wait(3);
  host.stop();
  vi.advanceTimersByTime(3_600_000);
  const again = await hosting(dice, journal);
  await wait(3);
  const [left] = (await look(again)).clock.left;
  expect(left).toBeGreaterThanOrEqual(2);
  expect(left).toBeLessThanOrEqual(2.6);
  await wait(3);
  expect((await look(again)).endedBy).toBe("time");
});

test("nor while the database is away, however briefly", async () => {
  const journal = memoryJournal();
  let isAway = false;
  const flaky = {
    ...journal,
    deadlines: (limit) => (isAway ? Promise.reject(new Unavailable()) : journal.deadlines(limit)),
  };
  const { move } = await clocked({ perMove: 2 }, dice, flaky);
  await wait(1.5);
  isAway = true;
  await wait(1.2);
  isAway = false;
  await wait(2);
  expect(await move(0)).toMatchObject({ version: 1, outcome: "playing" });
});

test("a match that cannot be loaded keeps no other waiting, and its turn begins again with its game", async () => {
  const journal = memoryJournal();
  const { host, look: lookAtFirst } = await clocked({ perMove: 2 }, together, journal);
  host.stop();
  const { host: other, look } = await clocked({ perMove: 2 }, dice, journal);
  await wait(3);
  expect((await look()).endedBy).toBe("time");
  expect(other.logged).toEqual(["a deadline could not be kept"]);
  expect(await journal.deadlines(10)).toHaveLength(1);

  const restored = await hosting(together, journal);
  other.stop();
  await wait(0.1);
  expect((await lookAtFirst(restored)).clock).toMatchObject({ left: [1.9, 1.9, 1.9] });
  await wait(2.5);
  expect((await lookAtFirst(restored)).seats[0].left).toBe("time");
});
