import { expect, test } from "vitest";
import magpie from "../../examples/magpie.js";
import pig from "../../examples/pig.js";
import { played, resigned } from "../../test/support/matches.js";
import { applyMove } from "../core/match/apply.js";
import { endingOf, statusOf } from "../core/match/match.js";
import { formatLine, formatRecord, historyOf, parseRecord, restoreRecord } from "./record.js";

const first = played(magpie, { players: 3 }, ["pass"]).match;
const left = resigned(magpie, first, 1);
const last = applyMove(magpie, left, 2, "pass").value;
const record = {
  header: last.header,
  entries: [first.entry, last.entry],
  resignations: last.resignations,
};
const text = formatRecord(record);
const lines = text.split(/(?<=\n)/);
const load = (file, game = magpie) => restoreRecord(game, parseRecord(file).value);

test("a resignation stands among the entries of format 2, and loads as it was played", () => {
  expect(lines.map((line) => JSON.parse(line)).map(({ format, type }) => format ?? type)).toEqual([
    2,
    "move",
    "resign",
    "move",
  ]);
  expect(load(text).value).toEqual({ ...record, match: last });
  expect(historyOf(record).map(({ version }) => version)).toEqual([1, 2, 3]);
});

test("a match without one is written as format 1", () => {
  const file = formatRecord({ header: first.header, entries: [first.entry], resignations: [] });
  expect(file).toMatch(/^\{"format":1,/);
  expect(parseRecord(file).value).not.toHaveProperty("resignations");
});

test("a resignation that is out of place, repeated or misshapen is refused by its line", () => {
  expect(parseRecord(lines.toSpliced(1, 1).join("")).error).toEqual({
    line: 2,
    message: "Entry 1 is due, but this is 2.",
  });
  const more = (fields) => text + formatLine({ version: 4, type: "resign", ...fields });
  expect(load(more({ seat: 1 })).error).toEqual({ line: 5, message: "Seat 1 has left the match." });
  expect(load(more({ seat: 0, events: [{ type: "Fled" }] })).error.line).toBe(5);
  expect(parseRecord(more({ seat: 0, cause: "boredom" })).error.line).toBe(5);
});

test("the events of a resignation are upgraded like any other", () => {
  const parts = [];
  load(text, { ...magpie, version: 2, upgrade: (_, stored) => (parts.push(stored), stored) });
  expect(parts).toContainEqual({ type: "Left", seat: 1 });
});

test("a stored score stands, and a warning that it has changed calls it no draw", () => {
  const alone = played(pig, { players: 1, rounds: 1 }, ["hold"]);
  const header = { ...alone.header, ending: endingOf(pig, alone.match) };
  const file = formatRecord({ header, entries: alone.entries });
  expect(load(file, pig).value.warning).toBeUndefined();

  const generous = { ...pig, start: (setup) => ({ ...pig.start(setup), scores: [10] }) };
  const { match, warning } = load(file, generous).value;
  expect(statusOf(generous, match).scores).toEqual([0]);
  expect(warning.message).toContain(
    "ended with a score of 0. Today they end it with a score of 10.",
  );
});

test("scores that a game has gained since a match ended are no change of course", () => {
  const { header, entries } = played(pig, { rounds: 1 }, ["hold", "hold"]);
  const ending = { version: 2, outcomes: ["draw", "draw"] };
  const file = formatRecord({ header: { ...header, ending }, entries });
  expect(load(file, pig).value.warning).toBeUndefined();
});
