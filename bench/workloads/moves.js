// Validated tic-tac-toe moves a second, each followed by the next player's view.
import assert from "node:assert/strict";
import { ticTacToe } from "../../dist/games/tic-tac-toe/index.js";
import { applyMove, startMatch } from "../../dist/index.js";
import { peer, rate } from "./tic-tac-toe.js";

const DRAWN_GAME = [5, 1, 9, 3, 2, 8, 4, 6, 7];
const GAMES = 100;

function ours() {
  const start = startMatch(ticTacToe, {}, { seed: 1 }).value;
  return () => {
    let [match, view] = [start, undefined];
    for (const [turn, square] of DRAWN_GAME.entries()) {
      match = applyMove(ticTacToe, match, turn % 2, square).value;
      view = ticTacToe.view(match.state, (turn + 1) % 2);
    }
    assert.equal(view.board, "OXOXXOXOX");
  };
}

function theirs() {
  const { game, reducer, initial } = peer();
  return () => {
    let [state, view] = [initial, undefined];
    for (const [turn, square] of DRAWN_GAME.entries()) {
      state = reducer(state, {
        type: "MAKE_MOVE",
        payload: { type: "mark", args: [square - 1], playerID: String(turn % 2) },
      });
      view = game.playerView({ G: state.G, ctx: state.ctx, playerID: String((turn + 1) % 2) });
    }
    assert.equal(view.cells.join(""), "101001010");
  };
}

const playOne = process.argv[2] === "peer" ? theirs() : ours();
console.log(
  await rate(() => {
    for (let game = 0; game < GAMES; game++) playOne();
    return GAMES * DRAWN_GAME.length;
  }),
);
