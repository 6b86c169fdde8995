import { expect, test } from "vitest";
import pig from "../../examples/pig.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import { dice } from "../../test/support/dice.js";
import { played, resigned } from "../../test/support/matches.js";
import { applyMove, applyUndo } from "../core/match/apply.js";
import { jugs } from "../games/jugs/game.js";
import { mastermind } from "../games/mastermind/game.js";
import { formatRecord, parseRecord } from "../record/record.js";
import { withTimeouts } from "../record/timeouts.js";
import { advisorFor } from "./advisor.js";
import { randomBot, reviewMatch } from "./index.js";
import { reviewBy } from "./review.js";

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

/** An advisor that finds every move a mistake, and writes down those that it is asked about. */
function faultFinder(asked = []) {
  return {
    appraise(_view, _seat, move) {
      asked.push(move);
      return { isBest: false, comment: "is bad", exact: true, payoff: { best: 0.5, played: 0 } };
    },
    remaining: () => undefined,
  };
}

test("moves are judged from the first to the last", () => {
  const asked = [];
  reviewBy(jugs, faultFinder(asked), detour);
  expect(asked).toEqual(detour.entries.map(({ move }) => move));
});

test("a takeback marks every move that went with it, and the numbers count those that stand", () => {
  const game = { ...pig, undo: true };
  const record = played(game, {}, ["hold", "hold", "hold", "hold"]);
  const undone = applyUndo(game, record.match, 0).value;
  const again = applyMove(game, undone, 0, "hold").value;
  const entries = [...record.entries, undone.entry, again.entry];
  const { moves } = reviewBy(game, faultFinder(), { ...record, entries });
  expect(moves.map((move) => [move.version, move.number, move.undone])).toEqual([
    [1, 1, undefined],
    [2, 2, undefined],
    [3, 3, true],
    [4, 4, true],
    [6, 3, undefined],
  ]);
  expect(resigned(game, again, 1).moveCount).toBe(3);
});

test("a guess that wins is no mistake, and the best is still the hint", async () => {
  const secret = ["Red", "Red", "Red", "Red"];
  const record = played(mastermind, { secret }, [{ guess: secret }]);
  expect((await reviewMatch(mastermind, record)).value.moves).toMatchObject([
    { isBest: true, comment: "wins the match", bestText: "Red Red Green Green" },
  ]);
  expect(reviewBy(mastermind, faultFinder(), record).moves[0].payoff).toEqual({
    best: 0.5,
    played: 0.5,
  });
});

test("a last move is judged as any other if it lost, or had nothing to guess", () => {
  const options = { secret: ["Red", "Red"], totalAttempts: 1 };
  const lost = played(mastermind, options, [{ guess: ["Red", "Blue"] }]);
  expect(reviewBy(mastermind, faultFinder(), lost).moves.at(-1).isBest).toBe(false);
  expect(reviewBy(jugs, faultFinder(), detour).moves.at(-1).isBest).toBe(false);
});

test("a move that the clock made is not judged, though the player made the same one before", () => {
  const header = withTimeouts(detour.header, new Set([2]));
  const idle = { from: 0, to: 1 };
  const text = formatRecord({ header, entries: played(jugs, {}, [idle, idle]).entries });
  const { moves } = reviewBy(jugs, faultFinder(), parseRecord(text).value);
  expect(moves.map(({ unjudged }) => unjudged)).toEqual([undefined, true]);
});
