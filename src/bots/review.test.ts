import { expect, test } from "vitest";
import pig from "../../examples/pig.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import { dice } from "../../test/support/dice.js";
import { played, resigned } from "../../test/support/matches.js";
import { applyMove } from "../core/apply.js";
import { jugs } from "../games/jugs/game.js";
import { mastermind } from "../games/mastermind/game.js";
import { advisorFor } from "./advisor.js";
import { randomBot, reviewMatch } from "./index.js";

// The jugs hold 2, 3 and 4 litres, and the last is full. Two pours put 1 litre in the first.
const detour = played(jugs, {}, [
  { from: 2, to: 0 },
  { from: 0, to: 2 },
  { from: 2, to: 1 },
  { from: 2, to: 0 },
]);

test("a review uses the game's own strategies", async () => {
  const secret = ["Red", "Green", "Blue", "Yellow"];
  const guesses = [{ guess: ["Red", "Red", "Red", "Red"] }, { guess: secret }];
  const fractions = [];
  const { value } = await reviewMatch(mastermind, played(mastermind, { secret }, guesses), {
    onProgress: (fraction) => fractions.push(fraction),
  });
  expect(value).toMatchObject({ game: "mastermind", seats: 1, outcomes: ["won"] });
  expect(value.moves[0]).toMatchObject({
    isBest: false,
    bestText: "Red Red Green Green",
    comment: "could leave 625 codes, where the best leaves at most 256",
  });
  expect(value.moves.map(({ before }) => before.amount)).toEqual([1296, 500]);
  expect(fractions).toEqual([0, 0.5]);
});

test.each([
  ["no strategies", undefined],
  ["strategies that have only bots", () => ({ bots: { any: () => randomBot(jugs) } })],
])("a game with %s gets the general search", async (_, strategies) => {
  const game = { ...jugs, strategies };
  const { moves } = (await reviewMatch(game, detour)).value;
  expect(moves.slice(2).map(({ isBest, comment }) => [isBest, comment])).toEqual([
    [true, "leads to a win in 2 moves"],
    [true, "wins at once"],
  ]);
  expect(moves[0]).toMatchObject({ isBest: false, best: { from: 2, to: 1 }, exact: true });
  const { view } = played(jugs, {}, []);
  expect((await advisorFor(game)).value.hint(view, 0).value.move).toEqual({ from: 2, to: 1 });
});

test("strategies that lack only a hint still judge the moves", async () => {
  const game = {
    ...jugs,
    strategies: async () => ({ ...(await jugs.strategies()), hint: undefined }),
  };
  expect(await reviewMatch(game, detour)).toEqual(await reviewMatch(jugs, detour));
  const { view } = played(jugs, {}, []);
  expect((await advisorFor(game)).value.hint(view, 0).value.reason).toBe(
    "leads to a win in 2 moves",
  );
});

test.each([undefined, () => ({ bots: {} })])(
  "the failure says what a game lacks: %#",
  async (strategies) => {
    expect(await reviewMatch({ ...dice, strategies }, played(dice, {}, ["roll"]))).toEqual({
      ok: false,
      error: "Advice needs the sample capability, which dice lacks.",
    });
  },
);

test("a match of another game is refused", async () => {
  expect((await reviewMatch(mastermind, detour)).error).toBe(
    'This is a match of "jugs", not of mastermind.',
  );
});

test("an unfinished match with secrets is reviewed for one seat at most, and a finished one for all", async () => {
  const sealed = played(rockPaperScissors, {}, ["paper"]);
  const reviewed = async (record, seat) =>
    (await reviewMatch(rockPaperScissors, record, { seat })).value;
  for (const seat of [undefined, 1]) {
    const review = await reviewed(sealed, seat);
    expect([review.moves, review.withheld]).toEqual([[], expect.stringContaining("not over")]);
  }
  expect((await reviewed(sealed, 0)).moves).toMatchObject([{ text: "paper" }]);

  const { resignations } = resigned(rockPaperScissors, sealed.match, 1);
  const finished = await reviewed({ ...sealed, resignations });
  expect(finished).toMatchObject({ moves: [{ text: "paper" }], outcomes: ["won", "lost"] });
  expect(finished).not.toHaveProperty("withheld");
});

test("the moves that a bot made for a seat that left are not reviewed", async () => {
  const start = played(pig, { players: 3, rounds: 1 }, []);
  const left = resigned(pig, start.match, 0);
  const first = applyMove(pig, left, 0, "hold").value;
  const entries = [first.entry, applyMove(pig, first, 1, "hold").value.entry];
  const { value } = await reviewMatch(pig, { ...left, entries });
  expect(value.moves).toMatchObject([{ version: 3, seat: 1 }]);
});
