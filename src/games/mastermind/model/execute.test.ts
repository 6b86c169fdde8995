import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shouldFailWith, shouldSucceedWith } from "../../../laws/given.js";
import * as mm from "../index.js";
import { Code, execute, Feedback, gameOf, Guess, JoinGame, MakeGuess } from "../index.js";
import { score } from "../score.js";

const id = "game-1";
const code = (names) => Code(...names.split(" "));
const pegs = code("Red Green Blue Yellow Purple Orange");
const secret = code("Red Green Blue Yellow");
const wrong = code("Purple Purple Purple Purple");
const started = (attempts = 12, distinct = false) =>
  mm.GameStarted(id, secret, attempts, pegs, distinct);
const missed = (outcome) => mm.GuessMade(id, Guess(wrong, Feedback(outcome)));
const cracked = mm.GuessMade(
  id,
  Guess(secret, Feedback("WON", "BLACK", "BLACK", "BLACK", "BLACK")),
);

describe("joining", () => {
  test("starts the game", () => {
    shouldSucceedWith(execute(JoinGame(id, secret, 12, pegs), gameOf()), {
      type: "GameStarted",
      gameId: id,
      secret,
      totalAttempts: 12,
      availablePegs: pegs,
      distinct: false,
    });
  });

  test("happens once", () => {
    shouldFailWith(
      execute(JoinGame(id, secret, 12, pegs), gameOf(started())),
      mm.GameAlreadyStarted(id),
    );
  });

  test.each([
    [JoinGame(id, Code(), 12, pegs), "The secret must have at least one peg."],
    [
      JoinGame(id, code("Red Pink"), 12, code("Red Blue")),
      'The secret holds "Pink", but the available pegs are Red, Blue.',
    ],
    [JoinGame(id, secret, 0, pegs), "totalAttempts must be a whole number from 1 up, not 0."],
    [JoinGame(id, wrong, 12, pegs, true), "The secret must not repeat a peg in a distinct game."],
  ])("needs terms that can be played: %#", (command, reason) => {
    shouldFailWith(execute(command, gameOf()), mm.InvalidSetup(id, reason));
  });
});

describe("scoring", () => {
  test.each([
    ["Red Green Blue Yellow", "Red Purple Blue Purple", ["BLACK", "BLACK"]],
    ["Red Green Blue Yellow", "Red Red Purple Purple", ["BLACK"]],
    ["Red Green Blue Yellow", "Purple Red Purple Purple", ["WHITE"]],
    ["Red Green Blue Yellow", "Purple Red Red Purple", ["WHITE"]],
    ["Red Green Blue Red", "Purple Red Red Purple", ["WHITE", "WHITE"]],
    ["Red Green Blue Yellow", "Green Red Purple Yellow", ["BLACK", "WHITE", "WHITE"]],
  ])("%s against %s gives %j", (hidden, guess, keys) => {
    shouldSucceedWith(
      execute(MakeGuess(id, code(guess)), gameOf(mm.GameStarted(id, code(hidden), 12, pegs))),
      mm.GuessMade(id, { code: code(guess), feedback: { outcome: "IN_PROGRESS", pegs: keys } }),
    );
  });

  test.each([
    ["2 1 1 1", ["BLACK"]],
    ["2 2 2 2", ["BLACK", "BLACK"]],
    ["1 2 2 2", ["BLACK", "WHITE"]],
    ["0 0 0 0", ["BLACK"]],
    ["5 2 0 5", ["BLACK", "BLACK", "BLACK"]],
  ])("secret 2 2 0 5 never counts one peg both black and white: %s", (guess, keys) => {
    expect(score(code("2 2 0 5"), code(guess))).toEqual(keys);
  });

  test("there are as many key pegs as colours in common", () => {
    const codes = fc.array(fc.constantFrom(...pegs), { minLength: 5, maxLength: 5 });
    const times = (row, peg) => row.filter((each) => each === peg).length;
    fc.assert(
      fc.property(codes, codes, (a, b) => {
        expect(score(a, b)).toHaveLength(
          pegs.reduce((sum, peg) => sum + Math.min(times(a, peg), times(b, peg)), 0),
        );
        expect(score(a, b)).toEqual(score(b, a));
      }),
    );
  });
});

describe("the end", () => {
  test("the secret wins, on the last attempt too", () => {
    shouldSucceedWith(execute(MakeGuess(id, secret), gameOf(started())), cracked, mm.GameWon(id));
    shouldSucceedWith(
      execute(MakeGuess(id, secret), gameOf(started(2), missed("IN_PROGRESS"))),
      cracked,
      mm.GameWon(id),
    );
  });

  test("a wrong last attempt loses, and no earlier one does", () => {
    shouldSucceedWith(execute(MakeGuess(id, wrong), gameOf(started(2))), missed("IN_PROGRESS"));
    shouldSucceedWith(
      execute(MakeGuess(id, wrong), gameOf(started(2), missed("IN_PROGRESS"))),
      missed("LOST"),
      mm.GameLost(id),
    );
  });
});

// Each guess also breaks every rule that is checked later.
describe("a guess is checked in order", () => {
  const [short, long, strange] = [
    code("Pink Pink"),
    code("Pink Pink Red Red Red"),
    code("Pink Pink Red Red"),
  ];

  test.each([
    [short, [], mm.GameNotStarted(id)],
    [short, [started(), cracked, mm.GameWon(id)], mm.GameAlreadyWon(id)],
    [short, [started(1), missed("LOST"), mm.GameLost(id)], mm.GameAlreadyLost(id)],
    [short, [started(12, true)], mm.GuessTooShort(id, short, 4)],
    [long, [started(12, true)], mm.GuessTooLong(id, long, 4)],
    [strange, [started(12, true)], mm.InvalidPegInGuess(id, strange, pegs)],
    [wrong, [started(12, true)], mm.RepeatedPegInGuess(id, wrong)],
  ])("%#", (guess, history, error) => {
    shouldFailWith(execute(MakeGuess(id, guess), gameOf(...history)), error);
  });
});
