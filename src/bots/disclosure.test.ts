import { expect, test } from "vitest";
import * as z from "zod";
import pig from "../../examples/pig.js";
import { played } from "../../test/support/matches.js";
import { hidesNothing } from "../core/capabilities/capabilities.js";
import { defineStepGame } from "../core/step-game.js";
import { hangman } from "../games/hangman/index.js";
import { jugs } from "../games/jugs/index.js";
import { ticTacToe } from "../games/tic-tac-toe/game.js";
import { disclosureOf } from "./disclosure.js";

const of = (game, options = {}, timeLeft) =>
  disclosureOf(game, played(game, options, []).header, timeLeft);

const climb = {
  ...defineStepGame({
    name: "climb",
    version: 1,
    options: z.object({ top: z.int() }),
    move: z.int(),
    start: ({ top }) => top,
    step: (left, steps) => Math.max(0, left - steps),
    status: (left) => (left > 0 ? { toMove: [0] } : { outcomes: ["won"] }),
    view: (left) => left,
    moves: () => [1, 2],
  }),
  sample: hidesNothing,
};

test("a puzzle that hides nothing gives moves that win it from the start, as they are typed", async () => {
  const { moves } = await of(jugs);
  const typed = moves.map(({ text }) => jugs.text.parse(text).value);
  expect(played(jugs, {}, typed).outcome).toBe("won");
  expect(await of(climb, { top: 4 })).toEqual({
    moves: [2, 2].map((move) => ({ move, text: "2" })),
  });
});

test("there are no moves where the win is out of reach, far off, a matter of luck or not found in time", async () => {
  expect(await of(jugs, { goal: { jug: 0, amount: 99 } })).toEqual({});
  expect(await of(climb, { top: 1000 })).toEqual({});
  expect(await of(pig, { players: 1, rounds: 1 })).toEqual({});
  expect(await of(climb, { top: 4 }, () => 0)).toEqual({});
});

test("a game with secrets gives what was dealt, unless its reveal shows that", async () => {
  expect(await of(hangman, { word: "zoo" })).toEqual({});
  expect(await of({ ...hangman, reveal: undefined }, { word: "zoo" })).toEqual({
    dealt: "word: zoo\nlives: 5\nrepeats: judged",
  });
});

test("a game for several gives nothing", async () => {
  expect(await of(ticTacToe)).toEqual({});
  expect(await of({ ...hangman, reveal: undefined, seats: () => 2 })).toEqual({});
});
