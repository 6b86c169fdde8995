import { expect, test } from "vitest";
import { dice } from "../../test/support/dice.js";
import { played } from "../../test/support/matches.js";
import { flatten } from "../base/styled.js";
import { hidesNothing } from "../core/capabilities/capabilities.js";
import { applyUndo } from "../core/match/apply.js";
import { describeEntry } from "./narration.js";

const [before, after] = [[], ["roll"]].map((moves) => played(dice, {}, moves).match);
const told = (game, from = before, to = after) =>
  [0, 1, "spectator"]
    .map((viewer) => describeEntry(game, from, to, viewer))
    .map((text) => text && flatten(text));

test("a game's own description is given the move only for the seat that made it", () => {
  const text = { describe: ({ seat, move }) => `${seat}: ${move}` };
  expect(told({ ...dice, text })).toEqual(["0: roll", "0: undefined", "0: undefined"]);
});

test("without one, others are told the move only where nothing is hidden", () => {
  expect(told(dice)).toEqual([undefined, "Seat 0 has moved.", "Seat 0 has moved."]);
  expect(told({ ...dice, sample: hidesNothing })[1]).toBe("Seat 0 played roll.");
});

test("everyone is told of an undo", () => {
  expect(told(dice, after, applyUndo(dice, after, 0).value).slice(0, 2)).toEqual([
    "Taken back.",
    "Seat 0 took a move back.",
  ]);
});
