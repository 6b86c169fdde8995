import { expect, test } from "vitest";
import crazyEights from "../../examples/crazy-eights.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import { orThrow } from "../base/result.js";
import { range } from "../base/sequences.js";
import { startMatch, statusOf } from "../core/match/match.js";
import { guessTheNumber } from "../games/guess-the-number/game.js";
import { ticTacToe } from "../games/tic-tac-toe/game.js";
import { runMatch } from "./run-match.js";

/** An agent that keeps all it is told. After its script, it makes the first listed move. */
function listener(...script) {
  const told = [];
  return {
    told,
    begin: (opening) => void told.push(opening()),
    async choose({ view, brief }) {
      told.push({ view, ...brief() });
      return script.shift() ?? { type: "move", move: told.at(-1).moves[0] };
    },
    end: (closing) => void told.push(closing()),
  };
}

const run = (game, agents, options = {}, seed = 0) =>
  runMatch(game, orThrow(startMatch(game, options, { seed })), { agents });

test("an agent is told its seat, its moves, what others did, and how it ended", async () => {
  const second = listener();
  await run(ticTacToe, [listener(), second]);
  expect(second.told.slice(0, 3)).toMatchObject([
    { game: "tic-tac-toe", seat: 1, seats: 2, rules: expect.stringContaining("three in a row") },
    { moves: [2, 3, 4, 5, 6, 7, 8, 9], hasMore: false, seen: [{ type: "move", seat: 0, move: 1 }] },
    {
      seen: [
        { seat: 1, move: 2 },
        { seat: 0, move: 3 },
      ],
    },
  ]);
  expect(second.told[1].text).toMatch(/\nLegal moves: 2 \| 3 .* 9$/);
  expect(second.told.at(-1)).toMatchObject({ outcome: "lost", outcomes: ["won", "lost"] });
});

test("it is told why a move or a text was refused, until one is accepted", async () => {
  const typed = (text) => ({ type: "typed", text });
  const second = listener(
    { type: "move", move: 1 },
    { type: "move", move: "a" },
    typed("?"),
    typed(" 9 "),
  );
  await run(ticTacToe, [listener(), second]);
  expect(second.told.slice(2, 6)).toMatchObject([
    { rejected: "NotFree", message: "Pick a free square.", seen: [] },
    { rejected: "MalformedMove" },
    { rejected: "UnreadableMove" },
    { rejected: undefined, seen: [{ seat: 1, move: 9 }, { seat: 0 }] },
  ]);
});

test.each(range(10))("it never hears of a card that another still holds: deal %i", async (seed) => {
  const agents = range(4).map(() => listener());
  const { state } = await run(crazyEights, agents, { players: 4 }, seed);
  for (const [seat, { told }] of agents.entries()) {
    // The rules name the ten of hearts, as an example.
    const heard = new Set(JSON.stringify(told.slice(1)).match(/\b[2-9TJQKA][cdhs]\b/g));
    const others = state.hands.filter((_, each) => each !== seat).flat();
    expect(others.filter((card) => heard.has(card))).toEqual([]);
    expect(state.hands[seat].filter((card) => !heard.has(card))).toEqual([]);
  }
});

test("what the second of two simultaneous movers is told does not depend on the first's move", async () => {
  const heard = await Promise.all(
    ["rock", "paper"].map(async (text) => {
      const [first, second] = [listener({ type: "typed", text }), listener()];
      await run(rockPaperScissors, [first, second]);
      expect(first.told[2].rejected).toBeUndefined();
      return second.told.slice(0, 2);
    }),
  );
  expect(heard[0]).toEqual(heard[1]);
});

test("a resignation ends a match of two, and a quit leaves it unfinished", async () => {
  const resigned = await run(ticTacToe, [listener(), listener({ type: "resign" })]);
  expect(statusOf(ticTacToe, resigned).outcomes).toEqual(["won", "lost"]);
  const first = listener();
  await run(ticTacToe, [first, listener({ type: "quit" })]);
  expect(first.told.at(-1)).toMatchObject({ unfinished: true, outcomes: ["draw", "draw"] });
});

test.each([
  [500, 500, false],
  [501, 20, true],
])("of %i moves it is given %i", async (most, given, hasMore) => {
  const guesser = listener({ type: "quit" });
  await run(guessTheNumber, [guesser], { most });
  expect([guesser.told[1].moves.length, guesser.told[1].hasMore]).toEqual([given, hasMore]);
});

test("a stand-in that is refused for ever ends the match, since its seat has left already", async () => {
  const start = orThrow(startMatch(crazyEights, { players: 3 }, { seed: 0 }));
  const stubborn = { choose: async () => ({ type: "move", move: "none" }) };
  const end = await runMatch({ ...crazyEights, onResign: undefined }, start, {
    agents: [stubborn, listener(), listener()],
  });
  expect([end.version, statusOf(crazyEights, end).toMove]).toEqual([1, [0]]);
});
