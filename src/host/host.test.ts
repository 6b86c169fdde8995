import { describe, expect, test, vi } from "vitest";
import { dice } from "../../test/support/dice.js";
import { ANYONE, hosting, seatedAt } from "../../test/support/servers/hosts.js";
import { memoryJournal } from "../journal/memory.js";
import { inProcessEngine } from "./engine/in-process.js";
import { DEFAULT_HOST_LIMITS } from "./limits.js";

const ROLL = { move: "roll" };
const BOT = { bot: "random" };
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const create = async (host, seats, options) =>
  (await host.create({ game: "dice", seats, options }, ANYONE)).answer;
const reaches = (host, id, version) =>
  eventually(async () => expect(JSON.parse(await host.snapshot(id, ANYONE)).version).toBe(version));

test("a feed that is waiting ends when it is aborted, or when the host stops", async () => {
  const host = await hosting(dice);
  const { id, seats } = await seatedAt(host, "dice");
  await host.move(id, seats[0], ROLL);
  const feed = await host.follow(id, ANYONE);
  const reader = new AbortController();
  const seen = [];
  const ended = [];
  const onUpdate = ({ version }) => void seen.push(version);
  const aborted = feed({ onUpdate, signal: reader.signal }).then(() => ended.push("aborted"));
  const stopped = feed({ onUpdate }).then(() => ended.push("stopped"));
  await eventually(() => expect({ seen, ended }).toEqual({ seen: [1, 1], ended: [] }));

  reader.abort();
  await aborted;
  expect(ended).toEqual(["aborted"]);
  host.stop();
  await stopped;
  expect(seen).toEqual([1, 1]);
});

describe("a position that somebody cannot be shown", () => {
  const failing = (whom, when, fail) => ({
    ...dice,
    view: (state, viewer) => (viewer === whom && when(state) ? fail() : dice.view(state)),
  });

  test.each([
    [1, () => Array(-1)],
    ["spectator", () => Array(-1)],
    [1, () => ({ total: 1n })],
  ])("is not stored after a move: %s, %s", async (whom, fail) => {
    const host = await hosting(failing(whom, ({ turn }) => turn === 1, fail));
    const { id, seats } = await seatedAt(host, "dice");
    await expect(host.move(id, seats[0], ROLL)).rejects.toThrow(/array length|BigInt/);
    expect(JSON.parse(await host.snapshot(id, seats[1])).version).toBe(0);
  });

  test("does not begin a match", async () => {
    const host = await hosting(
      failing(
        1,
        () => true,
        () => Array(-1),
      ),
    );
    await expect(create(host)).rejects.toThrow(RangeError);
  });

  test("in words still has a board, and the fault is logged", async () => {
    const fail = () => Array(-1);
    const text = { render: fail, format: fail, describe: fail };
    const host = await hosting({ ...dice, text });
    const { id, seats } = await seatedAt(host, "dice");
    await host.move(id, seats[0], ROLL);
    const board = JSON.parse(await host.board(id, seats[1]));
    expect(JSON.stringify(board.text)).toContain("totals");
    expect(board).toMatchObject({ moves: [{ move: "roll", label: "roll" }] });
    expect(board).not.toHaveProperty("news");
    expect(host.logged).toEqual(Array(3).fill("a part of a board was left out"));
  });
});

describe("bots", () => {
  const withEngine = (botMove) => ({ engine: { ...inProcessEngine, botMove } });

  test("alone do not hold the thread, and stop after 1,000 moves", async () => {
    const journal = memoryJournal();
    const host = await hosting(dice, journal);
    const { id } = await create(host, [BOT, BOT], { target: 1e6 });
    await new Promise((resolve) => setTimeout(resolve, 0));
    expect(JSON.parse(await host.snapshot(id, ANYONE))).not.toHaveProperty("botsStopped");
    await eventually(async () => expect(await journal.awaitingBots()).toEqual([]));
    expect(JSON.parse(await host.snapshot(id, ANYONE))).toMatchObject({
      version: 1000,
      botsStopped: true,
    });
  });

  test("play on past 1,000 moves with a person", async () => {
    const host = await hosting(dice);
    const { id, token } = await create(host, ["me", BOT], { target: 1e6 });
    const stop = new AbortController();
    async function onUpdate({ version }) {
      if (version === 1004) stop.abort();
      else if (version % 2 === 0) await host.move(id, { ...ANYONE, token }, ROLL);
    }
    await (
      await host.follow(id, ANYONE)
    )({ onUpdate, signal: stop.signal });
    const { version, botsStopped } = JSON.parse(await host.snapshot(id, ANYONE));
    expect([version, botsStopped]).toEqual([1004, undefined]);
  });

  test("move at random when the engine can do nothing at all", async () => {
    const host = await hosting(
      dice,
      undefined,
      withEngine(() => Promise.reject(new Error("EAGAIN"))),
    );
    await reaches(host, (await create(host, [BOT, "me"])).id, 1);
    expect(host.logged).toEqual(["a bot failed, and moved at random"]);
  });

  test("are not said to have moved when they have not", async () => {
    const host = await hosting({ ...dice, moves: () => [] });
    await create(host, [BOT, "me"]);
    await eventually(() => expect(host.logged).toEqual(["a bot could not move"]));
  });

  test("stop thinking about a position that has been taken back", async () => {
    const signals = [];
    const ponder = (_game, _request, _flow, signal) => (
      signals.push(signal),
      new Promise(() => {})
    );
    const host = await hosting(dice, undefined, withEngine(ponder));
    const { id, token } = await create(host, ["me", BOT]);
    await host.move(id, { ...ANYONE, token }, ROLL);
    await eventually(() => expect(signals.map(({ aborted }) => aborted)).toEqual([false]));
    await host.undo(id, { ...ANYONE, token }, {});
    expect(signals.map(({ aborted }) => aborted)).toEqual([true]);
  });
});

test("a rule that loops fails its own request, by its game's name", async () => {
  const decide = (state, move, context) => {
    while (state.target === 7) context.random.int(2);
    return dice.decide(state, move, context);
  };
  const limits = { ...DEFAULT_HOST_LIMITS, ruleSeconds: 0.5 };
  const host = await hosting({ ...dice, decide }, undefined, { limits });
  const matches = [await seatedAt(host, "dice", { target: 7 }), await seatedAt(host, "dice")];
  const moves = matches.map(({ id, seats }) => host.move(id, seats[0], ROLL));
  expect(await Promise.allSettled(moves)).toMatchObject([
    { reason: { message: "A rule of dice was stopped after 0.5 s. It may loop for ever." } },
    { value: { answer: expect.stringContaining('"version":1') } },
  ]);
});

describe("a rule that loops is stopped", () => {
  const limits = { ...DEFAULT_HOST_LIMITS, ruleSeconds: 0.5 };
  const STOPPED = "A rule of dice was stopped";
  const loop = () => {
    for (;;);
  };

  test("in a rematch", async () => {
    let deals = 0;
    const start = (setup) => ({ ...dice.start(setup), deal: deals });
    const status = (state) => (state.deal > 0 ? loop() : dice.status(state));
    const host = await hosting({ ...dice, start, status }, undefined, { limits });
    const { id, seats } = await seatedAt(host, "dice", { target: 1 });
    await host.move(id, seats[0], ROLL);
    deals++;
    await expect(host.rematch(id, seats[0])).rejects.toThrow(STOPPED);
  });

  test("in a match that was stored under other rules", async () => {
    const journal = memoryJournal();
    const { id, seats } = await seatedAt(await hosting(dice, journal), "dice");
    const host = await hosting({ ...dice, status: loop }, journal, { limits });
    await expect(host.hint(id, seats[0])).rejects.toThrow(STOPPED);
  });

  test("once in a bot's move, and not tried again", async () => {
    let tries = 0;
    const decide = () => (tries++, loop());
    const host = await hosting({ ...dice, decide }, undefined, { limits });
    await create(host, [BOT, "me"]);
    await eventually(() => expect(host.logged).toEqual(["a bot could not move"]));
    expect(tries).toBe(1);
  });
});

test("each reader in a crowd gets every version once, in order", async () => {
  const host = await hosting(dice);
  const { id, seats } = await seatedAt(host, "dice", {});
  const seen = Array.from({ length: 150 }, () => []);
  const feed = await host.follow(id, ANYONE, 0);
  const read = seen.map((versions) =>
    feed({ onUpdate: ({ type, version }) => void (type === "version" && versions.push(version)) }),
  );
  for (const seat of seats) await host.move(id, seat, { move: "roll" });
  await host.resign(id, seats[0]);
  await Promise.all(read);
  expect(new Set(seen.map(String))).toEqual(new Set(["1,2,3"]));
});
