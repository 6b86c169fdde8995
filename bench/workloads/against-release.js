// The percentage that tree search scores in Four in a Row against that of the first release.
// Usage: node against-release.js [GAMES] [THE RELEASE'S ITERATIONS]
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { mctsBot } from "../../dist/bots/index.js";
import { fourInARow as game } from "../../dist/games/four-in-a-row/index.js";
import { applyMove, seededRandom, startMatch } from "../../dist/index.js";
import { unpack } from "../earlier.js";
import { RELEASE } from "../processes.js";
import { inScratch } from "../servers.js";

const [games = 200, iterations = 5000] = process.argv.slice(2).map(Number);

const release = await inScratch((folder) => {
  unpack(RELEASE, folder);
  const contents = `export * from "./src/bots/mcts.ts"; export * from "./src/core/capabilities.ts";`;
  const outfile = join(folder, "release.mjs");
  buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, format: "esm", outfile });
  return import(pathToFileURL(outfile).href);
});

/** A player that adds up its seconds. */
function timed(choose) {
  const player = {
    seconds: 0,
    moves: 0,
    choose(...asked) {
      const began = performance.now();
      const move = choose(...asked);
      player.seconds += (performance.now() - began) / 1000;
      player.moves++;
      return move;
    },
  };
  return player;
}

function play(players, seed) {
  const random = seededRandom(seed);
  let match = startMatch(game, {}).value;
  for (let seat; (seat = game.status(match.state).toMove?.[0]) !== undefined;)
    match = applyMove(game, match, seat, players[seat].choose(match.state, seat, random)).value;
  return game.status(match.state).outcomes;
}

const released = release.mctsBot({ ...game, sample: release.hidesNothing }, { iterations });
const theirs = timed((...asked) => released.choose(...asked));
// Ours gets as many iterations as have so far taken the release's mean time. A deadline would let a
// pause of the machine spoil one side's moves alone.
let given = 0;
const ours = timed((...asked) => {
  const affordable =
    given > 0 ? (given / ours.seconds) * (theirs.seconds / theirs.moves) : iterations;
  given += affordable;
  return mctsBot(game, { iterations: Math.round(affordable) }).choose(...asked);
});

play([theirs, theirs], "warm-up");
let score = 0;
for (let seed = 0; seed < games; seed++) {
  const seat = seed % 2;
  score += { won: 1, draw: 0.5, lost: 0 }[play([theirs, theirs].with(seat, ours), seed)[seat]];
}
const [ourMean, theirMean] = [ours, theirs].map(({ seconds, moves }) => seconds / moves);
assert.ok(ourMean < 1.05 * theirMean, `A move took ${ourMean} s, against ${theirMean} s.`);
console.log((100 * score) / games);
