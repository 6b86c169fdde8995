import { expect, test } from "vitest";
import * as z from "zod";
import { mastermind } from "../../games/mastermind/game.js";
import { ticTacToe } from "../../games/tic-tac-toe/game.js";
import { defineStepGame } from "../../index.js";
import { evaluate, formatEvaluation } from "../index.js";

/** Seats count up in turn, until `ending` gives a status. */
const counting = (seats, ending) =>
  defineStepGame({
    name: "counting",
    version: 1,
    options: z.object({}),
    move: z.literal(1),
    seats: () => seats,
    start: () => 0,
    step: (count) => count + 1,
    status: (count) => ending(count) ?? { toMove: [count % seats] },
    view: (count) => count,
    moves: () => [1],
  });

test("a player that counts its games does not find the secrets by that", async () => {
  const options = { length: 3 };
  const secrets = [
    ...(await mastermind.strategies()).secrets(mastermind.options.parse(options)).all(),
  ];
  let games = -1;
  const counter = {
    choose({ guesses }) {
      if (guesses.length === 0) games++;
      return { guess: secrets[(games + guesses.length) % secrets.length].secret };
    },
  };
  const { histogram, distance } = await evaluate(mastermind, counter, { options });
  expect(histogram[0]).toBeLessThan(5);
  expect(distance.wins).toBeGreaterThan(150);
});

test("a game of two that is cut off is unfinished, and not lost", async () => {
  const endless = counting(2, () => undefined);
  const evaluation = await evaluate(endless, "random", { games: 4, maxMoves: 5 });
  expect(evaluation).toMatchObject({ unfinished: 4, lost: 0, drawn: 0, total: 0, forfeits: [] });
  expect(formatEvaluation(evaluation)).toContain("Unfinished at --max-moves: 4 games.");
});

test.each([
  [{ outcomes: ["win", "loss"] }, 'must each have "won", "lost" or "draw"'],
  [{ outcomes: ["won"] }, "2 seats must each have"],
  [{ winner: 0 }, "neither a list toMove nor a list outcomes"],
  [{ toMove: [2] }, "a different seat from 0 to 1"],
  [{ outcomes: ["won", "lost"], scores: [1, Number.NaN] }, "not a finite number"],
])("the status %j is an error", async (status, message) => {
  const game = counting(2, (count) => (count === 3 ? status : undefined));
  await expect(evaluate(game, "random", { games: 2 })).rejects.toThrow(message);
});

test("a sample has intervals and results by seat, and all the secrets need neither", async () => {
  const firstWins = counting(2, (count) =>
    count === 3 ? { outcomes: ["won", "lost"] } : undefined,
  );
  const sample = await evaluate(firstWins, "random", { games: 100 });
  expect(sample.bySeat).toMatchObject([{ won: 50 }, { lost: 50 }]);
  expect(formatEvaluation(sample)).toContain(
    "95% intervals: 40.4% to 59.6% won, 1.400 to 1.600 moves",
  );
  const all = await evaluate(mastermind, "knuth", { options: { length: 2 } });
  expect([all.intervals, all.bySeat]).toEqual([undefined, undefined]);
});

test("wins that the opponent gave away are shown as such", async () => {
  const evaluation = await evaluate(ticTacToe, "random", {
    games: 2,
    against: { choose: () => 10 },
  });
  expect(evaluation).toMatchObject({ won: 2, playedOut: 0, forfeits: [] });
  expect(formatEvaluation(evaluation)).toContain("An opponent lost by loop: 2 games.");
});

test("the interval of the moves never reaches below none", async () => {
  const { intervals, average } = await evaluate(mastermind, "knuth", { games: 2, seed: 1 });
  expect([intervals.average.low, intervals.average.high > average]).toEqual([0, true]);
});

test("games that repeat, and opponents that forfeit, are named beside the headline", async () => {
  const first = { choose: (view, seat) => [...ticTacToe.moves(view, seat)][0] };
  const opening = async (against) =>
    formatEvaluation(await evaluate(ticTacToe, first, { against })).split("\n\n")[0];
  expect(await opening(first)).toContain("One game came up again and again");
  expect(await opening({ choose: () => 10 })).toContain(
    "An opponent forfeited 100 of these games.",
  );
  expect(await opening("random")).not.toMatch(/and again|forfeited/);
});
