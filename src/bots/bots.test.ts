import { describe, expect, onTestFinished, test, vi } from "vitest";
import crazyEights from "../../examples/crazy-eights.js";
import pig from "../../examples/pig.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import { dice } from "../../test/support/dice.js";
import { effort } from "../../test/support/effort.js";
import { played } from "../../test/support/matches.js";
import {
  coinsInARow,
  listedGame,
  matrixGame,
  nim,
  nimAt,
  openGame,
  pigTo,
  threeThrows,
} from "../../test/support/small-games.js";
import { range } from "../base/sequences.js";
import { guessTheNumber } from "../games/guess-the-number/game.js";
import { hangmanWith } from "../games/hangman/game.js";
import { jugs } from "../games/jugs/game.js";
import { jugsOf } from "../games/jugs/puzzle.js";
import { mastermind } from "../games/mastermind/game.js";
import { ticTacToe } from "../games/tic-tac-toe/game.js";
import { applyMove, ranked, seededRandom, startMatch } from "../index.js";
import { breadthFirstBot, mctsBot, randomBot } from "./index.js";
import { botNamed } from "./named.js";

function play(game, options, players, seed) {
  const random = seededRandom(seed, "players");
  let match = startMatch(game, options, { seed }).value;
  const moves = [];
  for (
    let seat;
    (seat = game.status(match.state).toMove?.[0]) !== undefined && moves.length < 200;
  ) {
    moves.push(players[seat].choose(game.view(match.state, seat), seat, random));
    match = applyMove(game, match, seat, moves.at(-1)).value;
  }
  return { moves, outcomes: game.status(match.state).outcomes };
}

/** Minimax, picking at random among the best moves. */
function perfectPlayer() {
  const known = new Map();
  const after = (state, move) => ticTacToe.decide(state, move, {}).value[0];
  const worthOf = (state, move) => -worth(after(state, move));
  function worth(state) {
    const { outcomes } = ticTacToe.status(state);
    if (outcomes) return { won: 1, draw: 0, lost: -1 }[outcomes[state.turn]];
    if (!known.has(state.board))
      known.set(
        state.board,
        Math.max(...ticTacToe.moves(state).map((move) => worthOf(state, move))),
      );
    return known.get(state.board);
  }
  return {
    choose: (view, _, random) =>
      random.pick(ticTacToe.moves(view).filter((move) => worthOf(view, move) === worth(view))),
  };
}

describe("tree search", () => {
  const games = effort(8, 200);
  test(`loses none of ${games} games of tic-tac-toe to a perfect player, which a random bot does`, () => {
    const perfect = perfectPlayer();
    const losses = (bot) =>
      range(games).filter(
        (seed) =>
          play(ticTacToe, {}, [perfect, perfect].with(seed % 2, bot), seed).outcomes[seed % 2] ===
          "lost",
      ).length;
    expect(losses(mctsBot(ticTacToe))).toBe(0);
    expect(losses(randomBot(ticTacToe))).toBeGreaterThan(games / 2);
  });

  test("takes a win at once", () => {
    const { view } = played(ticTacToe, {}, [1, 4, 5, 2]);
    expect(mctsBot(ticTacToe).choose(view, 0, seededRandom(1))).toBe(9);
  });

  test("finds a secret by sampling what fits its view", () => {
    const game = hangmanWith(["cat", "dog", "hen", "pig"]);
    const outcomes = range(8).map(
      (seed) => play(game, { lives: 4 }, [mctsBot(game, { iterations: 300 })], seed).outcomes[0],
    );
    expect(new Set(outcomes)).toEqual(new Set(["won"]));
    const small = { length: 2, availablePegs: ["A", "B", "C"], totalAttempts: 4 };
    expect(play(mastermind, small, [mctsBot(mastermind, { iterations: 300 })], 1).outcomes).toEqual(
      ["won"],
    );
  });

  test("cannot see a move that is made at the same time", () => {
    const answers = (shown) =>
      range(12).map((seed) =>
        mctsBot(rockPaperScissors, { iterations: 50 }).choose(
          rockPaperScissors.view([shown, null], 1),
          1,
          seededRandom(seed),
        ),
      );
    expect(answers("rock")).toEqual(answers("paper"));
    expect(new Set(answers("rock")).size).toBe(3);
  });

  test("plays the same match for the same seed, with hidden hands and chance", () => {
    const bots = range(3).map(() => mctsBot(crazyEights, { iterations: 20 }));
    const match = play(crazyEights, { players: 3 }, bots, 5);
    expect(match.outcomes).toContain("won");
    expect(play(crazyEights, { players: 3 }, bots, 5)).toEqual(match);
  });

  test("solves a puzzle that has cycles", () => {
    const options = { jugs: jugsOf([8, 5, 3], [8, 0, 0]), goal: { jug: 0, amount: 4 } };
    expect(play(jugs, options, [mctsBot(jugs, { iterations: 500 })], 1).outcomes).toEqual(["won"]);
  });

  const choices = (game, view, seat, budget, seeds = 8) =>
    range(seeds).map((seed) => mctsBot(game, budget).choose(view, seat, seededRandom(seed)));

  test("proves a win that random games speak against", () => {
    const view = nimAt([1, 2, 4]);
    expect(choices(nim, view, 0)).toEqual(range(8).map(() => ({ pile: 3, take: 1 })));
    // After the move 1, nine replies in ten lose, but the tenth wins.
    const [won, drawn, lost] = [
      ["won", "lost"],
      ["draw", "draw"],
      ["lost", "won"],
    ].map((outcomes) => ({ outcomes }));
    const replies = range(10).map((reply) => [reply === 9 ? 4 : 2]);
    const trap = listedGame([
      { seat: 0, moves: [[3], [1]] },
      { seat: 1, moves: replies },
      won,
      drawn,
      lost,
    ]);
    expect(choices(trap, 0, 0, { iterations: 6 })).toEqual(Array(8).fill(0));
  });

  test("stops once the result is proven", () => {
    let tried = 0;
    const counted = { ...nim, decide: (...move) => (tried++, nim.decide(...move)) };
    choices(counted, nimAt([1, 1, 2]), 0, { iterations: 1e6 }, 1);
    expect(tried).toBeLessThan(200);
  });

  test("holds in Pig with 40 in hand, and rolls with 4", () => {
    const withInHand = (inHand) =>
      choices(pigTo(100), { banked: [0, 0], inHand, turn: 0 }, 0, {}, 3);
    expect([withInHand(40), withInHand(4)]).toEqual([Array(3).fill("hold"), Array(3).fill("roll")]);
  });

  test("plays for a score, alone and against another seat", () => {
    const withPips = (pips) => new Set(choices(threeThrows, { pips, left: 2 }, 0));
    expect([withPips(3), withPips(5)]).toEqual([new Set(["throw"]), new Set(["keep"])]);
    // Either coin wins, but the larger one wins by less.
    const coins = coinsInARow([9, 5, 1, 1]);
    const { view } = played(coins, {}, []);
    expect(new Set(choices(coins, view, 0))).toEqual(new Set(["left"]));
  });

  test("gambles for the win where a good score would lose", () => {
    const view = { scores: [30, 0], atStake: 25, turn: 1, round: 1, rounds: 1 };
    expect(new Set(choices(pig, view, 1))).toEqual(new Set(["roll"]));
  });

  test("mixes moves that are made at once as the equilibrium does", () => {
    // Seat 0's best mix is a quarter, three quarters and none.
    const game = matrixGame([
      [3, 0, 4],
      [0, 1, 2],
      [-1, -1, -1],
    ]);
    const made = choices(game, [null, null], 0, { iterations: 1000 }, 200);
    const [first, second, third] = range(3).map(
      (move) => made.filter((each) => each === move).length / 200,
    );
    expect(Math.abs(first - 0.25)).toBeLessThan(0.1);
    expect([first + second, third]).toEqual([1, 0]);
  });

  test.each([
    ["chances", (far) => [far / 1000, 1 - far / 1000]],
    ["scores", (far) => [far, -far]],
  ])("follows an estimate of %s where no end is in sight", (_, estimateOf) => {
    const rules = {
      start: () => ({ far: 500, turn: 0, made: 0 }),
      step: ({ far, turn, made }, by) => ({ far: far + 20 * by, turn: 1 - turn, made: made + 1 }),
      status: ({ turn }) => ({ toMove: [turn] }),
      moves: () => [-2, -1, 0, 1, 2],
    };
    const game = openGame(rules, { estimate: ({ far }) => estimateOf(far) });
    const by = (turn) =>
      new Set(choices(game, { far: 500, turn, made: 0 }, turn, { iterations: 500 }));
    expect([by(0), by(1)]).toEqual([new Set([2]), new Set([-2])]);
  });

  test("names an estimate that is no list of numbers", () => {
    expect(() =>
      choices(pigTo(50, { estimate: () => 0.5 }), played(pigTo(50), {}, []).view, 0),
    ).toThrow("estimate must give 2 numbers, one for each seat, not 0.5.");
  });

  test.each(["mcts:2s", "mcts:2000ms"])("thinks for the time in %s", async (name) => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const decide = (...move) => (vi.advanceTimersByTime(1), rockPaperScissors.decide(...move));
    const bot = await botNamed({ ...rockPaperScissors, decide }, name, 2);
    const began = performance.now();
    bot.choose({ hands: [null, null] }, 0, seededRandom(0));
    expect(performance.now() - began).toBeCloseTo(2000, -1);
  });

  test.each([
    [127, 7],
    [2000, 12],
  ])("narrows %i numbers down in %i guesses", (size, tries) => {
    const bots = [mctsBot(guessTheNumber)];
    const secrets = [1, size];
    const outcomes = secrets.flatMap(
      (secret) => play(guessTheNumber, { most: size, attempts: tries, secret }, bots, 1).outcomes,
    );
    expect(outcomes).toEqual(["won", "won"]);
  });

  test("does not take turning up cards for guessing a secret", () => {
    // Call the next card higher or lower than a 1. Either call shows the card.
    const game = {
      ...openGame({
        seats: () => 1,
        start: () => ({}),
        step: ({ deck: [top, next, ...rest], right }, call) => ({
          deck: [next, ...rest],
          right: right + Number(call === (next > top ? "higher" : "lower")),
        }),
        status: ({ deck, right }) =>
          deck.length > 4 ? { toMove: [0] } : { outcomes: [right >= 3 ? "won" : "lost"] },
        view: ({ deck, right }) => ({
          top: deck[0],
          rest: deck.slice(1).toSorted((a, b) => a - b),
          right,
        }),
        moves: () => ["lower", "higher"],
      }),
      sample: ({ top, rest, right }, _, random) => ({
        deck: [top, ...random.shuffle(rest)],
        right,
      }),
    };
    const view = { top: 1, rest: [0, 2, 3, 4, 5, 6, 7], right: 0 };
    expect(new Set(choices(game, view, 0, { iterations: 500 }))).toEqual(new Set(["higher"]));
  });

  test("prefers a sure win to a higher score that loses", () => {
    const game = listedGame([{ seat: 0, moves: [[1], [2]] }, ranked([4, 9]), ranked([3, 2])]);
    expect(new Set(choices(game, 0, 0))).toEqual(new Set([1]));
  });

  test("keeps to its budget", () => {
    let samples = 0;
    const counted = { ...ticTacToe, sample: (view) => (samples++, view) };
    mctsBot(counted, { iterations: 37 }).choose(played(ticTacToe, {}, []).view, 0, seededRandom(1));
    expect(samples).toBe(37);
  });
});

describe("breadth-first search", () => {
  const options = { jugs: jugsOf([16, 9, 7], [16, 0, 0]), goal: { jug: 0, amount: 8 } };

  test("plays a shortest win", () => {
    expect(play(jugs, options, [breadthFirstBot(jugs)], 1)).toMatchObject({
      outcomes: ["won"],
      moves: { length: 15 },
    });
  });

  test("plays on where its budget shows no win", () => {
    expect(
      play(jugs, options, [breadthFirstBot(jugs, { positions: 3 })], 1).moves.length,
    ).toBeGreaterThan(15);
  });

  test("says that it is for one seat", () => {
    expect(() => play(ticTacToe, {}, [breadthFirstBot(ticTacToe)], 1)).toThrow(
      "games with one seat",
    );
  });
});

test.each([mctsBot, breadthFirstBot])("a bot names the capability that a game lacks: %#", (bot) => {
  expect(() => bot(dice)).toThrow("needs the sample capability, which dice lacks");
});

test.each([
  ["clever", "The only bot for dice is random."],
  ["constructor", "There is no bot"],
  ["mcts:0", "from 1 to"],
  ["mcts:0s", "above 0"],
  ["mcts:9999s", "at most 3600s"],
  ["bfs:1s", "There is no bot"],
])("there is no bot %s", async (name, message) => {
  await expect(botNamed(dice, name)).rejects.toThrow(message);
});

test("a search names a decide that forgets accept", () => {
  const bare = { ...jugs, decide: () => [{}] };
  const { state } = startMatch(bare, {}).value;
  expect(() => mctsBot(bare).choose(state, 0, seededRandom(0))).toThrow("decide must give accept");
});
