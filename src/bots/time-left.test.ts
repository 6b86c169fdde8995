import { expect, test } from "vitest";
import { played } from "../../test/support/matches.js";
import { openGame } from "../../test/support/small-games.js";
import { seededRandom } from "../base/random.js";
import { hidesNothing } from "../core/capabilities/capabilities.js";
import { ranked } from "../core/match/scores.js";
import { jugs } from "../games/jugs/game.js";
import { ticTacToe } from "../games/tic-tac-toe/game.js";
import { advisorFor } from "./advisor.js";
import { breadthFirstBot } from "./breadth-first.js";
import { mctsBot } from "./mcts.js";

/** The game with a clock that runs one millisecond for each move that is tried. */
function clocked(game, milliseconds) {
  let tried = 0;
  const decide = (...move) => (tried++, game.decide(...move));
  return { game: { ...game, decide }, timeLeft: () => milliseconds - tried, tried: () => tried };
}

const puzzle = { ...jugs, strategies: undefined, sample: hidesNothing };
const vessels = [997, 991, 983, 977].map((capacity) => ({ capacity, amount: 500 }));
const hard = played(puzzle, { jugs: vessels, goal: { jug: 0, amount: 998 } }, []).match.state;

test("a tree search gives its best so far when its time is up", () => {
  const { game, timeLeft, tried } = clocked(ticTacToe, 300);
  const { state } = played(ticTacToe, {}, [1, 4, 2, 5]).match;
  expect(mctsBot(game, { iterations: 1e6 }).choose(state, 0, seededRandom(1), timeLeft)).toBe(3);
  expect(tried()).toBeLessThanOrEqual(301);
});

test("a tree search stops in the middle of an imagined game", () => {
  const { game, timeLeft, tried } = clocked(puzzle, 50);
  mctsBot(game).choose(hard, 0, seededRandom(1), timeLeft);
  expect(tried()).toBe(50);
});

test("a breadth-first search stops at the next move", () => {
  const { game, timeLeft, tried } = clocked(puzzle, 100);
  const move = breadthFirstBot(game).choose(hard, 0, seededRandom(1), timeLeft);
  expect([...game.moves(hard, 0)]).toContainEqual(move);
  expect(tried()).toBe(100);
});

test("a hint that runs out of time is an estimate, for which time was kept", async () => {
  const { game, timeLeft, tried } = clocked(puzzle, 1000);
  const hint = (await advisorFor(game)).value.hint(hard, 0, timeLeft);
  expect(hint.value).toMatchObject({ exact: false, reason: "did best in a tree search" });
  expect(tried()).toBe(1000);
});

test("a hint's second search, for the win where scores are not opposed, keeps to the same time", async () => {
  const collecting = openGame({
    start: () => ({ taken: [0, 0], turn: 0 }),
    step: ({ taken, turn }, more) => ({
      taken: taken.with(turn, taken[turn] + more),
      turn: 1 - turn,
    }),
    status: ({ taken, turn }) => (taken[0] + taken[1] < 30 ? { toMove: [turn] } : ranked(taken)),
    moves: () => [1, 2, 3],
  });
  async function triedWithin(milliseconds) {
    const { game, timeLeft, tried } = clocked(collecting, milliseconds);
    (await advisorFor(game)).value.hint(game.start(), 0, timeLeft);
    return tried();
  }
  const tooFew = Math.floor(0.9 * (await triedWithin(1e6)));
  expect(await triedWithin(tooFew)).toBeLessThanOrEqual(tooFew);
});
