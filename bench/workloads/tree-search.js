// Iterations a second from the empty board, at boardgame.io's default of 1,000 a search.
import assert from "node:assert/strict";
import { mctsBot } from "../../dist/bots/index.js";
import { seededRandom, startMatch } from "../../dist/index.js";
import { ourGame, peer, rate } from "./tic-tac-toe.js";

const iterations = 1000;

async function ours() {
  const game = await ourGame();
  const view = game.view(startMatch(game, {}).value.state, 0);
  // A search stops once its choice is clear, so the iterations are counted, by their samples.
  let done = 0;
  const sample = Object.assign((seen) => (done++, seen), game.sample);
  const [bot, random] = [mctsBot({ ...game, sample }, { iterations }), seededRandom(1)];
  return () => {
    done = 0;
    assert.ok(view.board.includes(String(bot.choose(view, 0, random))));
    return done;
  };
}

function theirs() {
  const { game, initial, enumerate, MCTSBot } = peer();
  const bot = new MCTSBot({ game, enumerate, seed: 1, iterations, playoutDepth: 50 });
  return async () => {
    assert.equal((await bot.play(initial, "0")).metadata.visits, iterations);
    return iterations;
  };
}

console.log(await rate(process.argv[2] === "peer" ? theirs() : await ours()));
