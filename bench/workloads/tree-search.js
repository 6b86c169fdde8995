// Iterations a second from the empty board, at boardgame.io's default of 1,000 a search.
import assert from "node:assert/strict";
import { mctsBot } from "../../dist/bots/index.js";
import { ticTacToe as game } from "../../dist/games/tic-tac-toe/index.js";
import { hidesNothing, seededRandom, startMatch } from "../../dist/index.js";
import { peer, rate } from "./tic-tac-toe.js";

const iterations = 1000;

function ours() {
  const view = game.view(startMatch(game, {}).value.state, 0);
  // A search stops once its choice is clear, so the iterations are counted, by their samples.
  let done = 0;
  const sample = Object.assign((seen) => (done++, seen), hidesNothing);
  const [bot, random] = [mctsBot({ ...game, sample }, { iterations }), seededRandom(1)];
  return () => {
    done = 0;
    assert.ok(view.board.includes(String(bot.choose(view, 0, random))));
    return done;
  };
}

function theirs() {
  const { game: rules, initial, enumerate, MCTSBot } = peer();
  const bot = new MCTSBot({ game: rules, enumerate, seed: 1, iterations, playoutDepth: 50 });
  return async () => {
    assert.equal((await bot.play(initial, "0")).metadata.visits, iterations);
    return iterations;
  };
}

console.log(await rate(process.argv[2] === "peer" ? theirs() : ours()));
