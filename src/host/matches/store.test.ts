import { describe, expect, test } from "vitest";
import { dice } from "../../../test/support/dice.js";
import { ANYONE, hosting, seatedAt } from "../../../test/support/servers/hosts.js";
import { memoryJournal } from "../../journal/memory.js";
import { parseRecord, restoreRecord } from "../../record/record.js";
import { joined } from "../watch/save.js";

const ones = { ...dice, decide: () => ({ ok: true, value: [{ pips: 1 }] }) };
const totalsAfter = (rolls) => [Math.ceil(rolls / 2), Math.floor(rolls / 2)];

/** Plays "r" as a roll and "u" as an undo of the latest roll, and gives the journal with the match. */
async function stored(steps, target = 1e6) {
  const journal = memoryJournal();
  const host = await hosting(ones, journal);
  const { id, seats } = await seatedAt(host, "dice", { target });
  let seat = 0;
  for (const step of steps) {
    if (step === "u") await host.undo(id, seats[1 - seat], {});
    else await host.move(id, seats[seat], { move: "roll" });
    seat = 1 - seat;
  }
  return { journal, id, seats };
}

test("any version of a long match is found by folding a few hundred rows at most", async () => {
  const { journal, id } = await stored("r".repeat(1100));
  let folded = 0;
  const counting = { ...ones, evolve: (...step) => (folded++, ones.evolve(...step)) };
  const host = await hosting(counting, journal);
  await host.snapshot(id, ANYONE);

  const costs = [];
  for (const version of [0, 1, 128, 511, 512, 513, 1023, 1090, 1099, 1100]) {
    folded = 0;
    const { view } = JSON.parse(await host.snapshot(id, ANYONE, version));
    expect(view.totals).toEqual(totalsAfter(version));
    costs.push(folded);
  }
  expect(costs).toEqual([0, 1, 128, 511, 0, 1, 511, 66, 0, 0]);
});

test("a long fold gives way to the event loop, and to other clients", async () => {
  const { journal, id } = await stored("r".repeat(1100));
  const host = await hosting(ones, journal);
  const done = [];
  await Promise.all([
    host.snapshot(id, ANYONE).then(() => done.push("fold")),
    host.seats("dice", { client: "another" }).then(() => done.push("another")),
    new Promise((resolve) => setTimeout(resolve)).then(() => done.push("timer")),
  ]);
  expect(done.at(-1)).toBe("fold");
});

describe("after its game has dropped undo", () => {
  const strict = { ...ones, undo: false };

  test("a match with undos is shown at every version, and plays on without them", async () => {
    const { journal, id, seats } = await stored(`${"r".repeat(514)}uuur`);
    const host = await hosting(strict, journal);
    expect(JSON.parse(await host.snapshot(id, seats[0]))).toMatchObject({
      version: 518,
      canUndo: false,
    });
    await expect(host.undo(id, seats[1], {})).rejects.toMatchObject({ code: "UndoNotAllowed" });
    for (const seat of seats) await host.move(id, seat, { move: "roll" });
    for (const [version, rolls] of [
      [514, 514],
      [517, 511],
      [518, 512],
      [520, 514],
    ])
      expect(JSON.parse(await host.snapshot(id, ANYONE, version)).view.totals).toEqual(
        totalsAfter(rolls),
      );
  });

  test("an undo from a server that still allows it is followed", async () => {
    const { journal, id, seats } = await stored("r");
    const [lax, host] = [await hosting(ones, journal), await hosting(strict, journal)];
    await host.move(id, seats[1], { move: "roll" });
    await lax.undo(id, seats[0], {});
    expect(JSON.parse(await host.snapshot(id, ANYONE))).toMatchObject({
      version: 3,
      view: { totals: [0, 0] },
    });
  });

  test("a finished match has its record and its review", async () => {
    const { journal, id } = await stored("rurrr", 2);
    const sample = ({ totals }, turn) => ({ target: 2, totals, turn });
    const host = await hosting({ ...strict, sample }, journal);
    const record = parseRecord(
      await (await joined((await host.record(id, ANYONE)).pieces)).text(),
    ).value;
    expect(record.entries.map(({ type }) => type[0]).join("")).toBe("mummm");
    expect(JSON.parse(await (await host.review(id, ANYONE)).text()).moves).toHaveLength(4);
  });
});

describe("after its game's status has changed", () => {
  test("a finished match stays as it ended, and its record tells of the change", async () => {
    const { journal, id, seats } = await stored("rrr", 2);
    const endless = { ...ones, status: ({ turn }) => ({ toMove: [turn] }) };
    const host = await hosting(endless, journal);
    expect(JSON.parse(await host.snapshot(id, seats[1]))).toMatchObject({
      outcomes: ["won", "lost"],
    });
    await expect(host.move(id, seats[1], { move: "roll" })).rejects.toMatchObject({
      code: "MatchOver",
    });
    const record = parseRecord(
      await (await joined((await host.record(id, ANYONE)).pieces)).text(),
    ).value;
    expect(restoreRecord(endless, record).value.warning.message).toContain("do not end it here");
  });

  test("no version before the last is shown as the end", async () => {
    const { journal, id } = await stored("rrrrr", 3);
    const shorter = { ...ones, status: (state) => ones.status({ ...state, target: 0 }) };
    const host = await hosting(shorter, journal);
    const outcomeIn = (json) => JSON.parse(json).outcome;
    const [followed, asked] = [[], []];
    await (
      await host.follow(id, ANYONE, 0)
    )({ onUpdate: ({ json }) => void followed.push(json) });
    for (const version of [0, 2, 4, 5]) asked.push(await host.snapshot(id, ANYONE, version));
    expect(followed.map(outcomeIn)).toEqual([...Array(4).fill("playing"), "over"]);
    expect(asked.map(outcomeIn)).toEqual([...Array(3).fill("playing"), "over"]);
  });

  test("a finished match is shown although the status of an earlier version now throws", async () => {
    const { journal, id } = await stored("rrr", 2);
    const status = (state) => (state.totals.join() === "1,1" ? Array(-1) : ones.status(state));
    const host = await hosting({ ...ones, status }, journal);
    expect(JSON.parse(await host.snapshot(id, ANYONE)).outcomes).toEqual(["won", "lost"]);
    expect(JSON.parse(await host.log(id, ANYONE)).version).toBe(3);
  });

  test("moves that would now be out of turn still stand", async () => {
    const { journal, id } = await stored("rrr");
    const host = await hosting({ ...ones, status: () => ({ toMove: [1] }) }, journal);
    expect(JSON.parse(await host.snapshot(id, ANYONE)).view.totals).toEqual([2, 1]);
  });
});

test("a version that a changed game cannot show fails a feed before it opens", async () => {
  const { journal, id } = await stored("rr");
  const view = (state) => (state.turn === 1 ? Array(-1) : ones.view(state));
  const host = await hosting({ ...ones, view }, journal);
  await expect(host.follow(id, ANYONE, 0)).rejects.toThrow(RangeError);
  expect(await host.follow(id, ANYONE, 1)).toBeTypeOf("function");
});

test("a host that has not loaded a match finds its seats, joined ones too", async () => {
  const { journal, id, seats } = await stored("r");
  const host = await hosting({ ...ones, start: () => Array(-1) }, journal);
  const tokens = [seats[0].token, seats[1].token, "made up"];
  expect(await Promise.all(tokens.map((token) => host.seatWith(id, token)))).toEqual([
    0,
    1,
    undefined,
  ]);
});

test("the token of a deleted match is nothing to a new match with its id", async () => {
  const journal = memoryJournal();
  const host = await hosting(ones, journal);
  const create = async () =>
    (await host.create({ game: "dice" }, { ...ANYONE, key: "again" })).answer;
  const { id, token } = await create();
  await host.move(id, { ...ANYONE, token }, { move: "roll" });
  await host.undo(id, { ...ANYONE, token }, {});
  await journal.deleteIdle(Date.now() + 1000);
  expect((await create()).id).toBe(id);
  await expect(host.move(id, { ...ANYONE, token }, { move: "roll" })).rejects.toMatchObject({
    code: "WrongToken",
  });
});
