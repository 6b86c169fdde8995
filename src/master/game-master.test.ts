import { expect, test } from "vitest";
import { scripted } from "../../test/support/console.js";
import { dice } from "../../test/support/dice.js";
import { played } from "../../test/support/matches.js";
import { gameMaster } from "./game-master.js";
import { ioGame, walkTrace } from "./io.js";
import { traceGame } from "./trace.js";

const ROLL = { type: "move", move: "roll" };
const traceOf = (options, game = dice) =>
  gameMaster(game)(traceGame(), played(game, options, []).match);

test("each seat is asked in turn, and the prompt carries the new entry once", () => {
  const { entries, view } = played(dice, {}, ["roll"]);
  const first = traceOf({});
  const second = first.next(ROLL);
  expect(first.prompt).toEqual({ seat: 0, view: { totals: [0, 0] } });
  expect(second.prompt).toEqual({ seat: 1, view, entry: entries[0] });
  expect(second.next({ type: "undo" }).prompt).toEqual({
    seat: 1,
    view,
    rejected: { code: "NothingToUndo", message: "There is no move to take back." },
  });
});

test("branches do not disturb each other's chance", () => {
  const first = traceOf({});
  const direct = first.next(ROLL).next(ROLL).prompt;
  first.next(ROLL).next(ROLL).next(ROLL);
  expect(first.next(ROLL).next(ROLL).prompt).toEqual(direct);
});

test("the result is the match, with its last entry", () => {
  expect(traceOf({ target: 1 }).next(ROLL).value).toEqual(
    played(dice, { target: 1 }, ["roll"]).match,
  );
  expect(traceOf({}).next(ROLL).next({ type: "quit" }).value.version).toBe(1);
  expect(traceOf({ target: 0 }).type).toBe("Pure");
});

test("a game in which nobody is to move is an error, not a hang", () => {
  expect(() => traceOf({}, { ...dice, status: () => ({ toMove: [] }) })).toThrow(
    "nobody is to move",
  );
});

test.each([
  ["IO", (master, match, ask) => master(ioGame(ask), match)],
  ["the trace", (master, match, ask) => walkTrace(master(traceGame(), match), ask)],
])("a million turns run through %s", async (_, route) => {
  const game = { ...dice, undo: false, decide: () => ({ ok: true, value: [{ pips: 0 }] }) };
  const ask =
    ({ entry }) =>
    async () =>
      entry?.version === 1_000_000 ? { type: "quit" } : ROLL;
  const end = await route(gameMaster(game), played(game, {}, []).match, ask)(scripted([]));
  expect(end.version).toBe(1_000_000);
});
