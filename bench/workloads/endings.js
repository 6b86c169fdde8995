// The seconds to find the value of 1,000 positions of Four in a Row with 29 to 41 discs.
import assert from "node:assert/strict";
import { exactSolver } from "../../dist/bots/index.js";
import { fourInARow as game } from "../../dist/games/four-in-a-row/index.js";
import { seededRandom, startMatch } from "../../dist/index.js";

const random = seededRandom(1);
const children = (state) => game.moves(state).map((move) => game.evolve(state, move));
const isOpen = (state) => game.status(state).toMove !== undefined;

/** Plays moves that leave the other seat no win at once, if it can get that far. */
function quietPosition(discs) {
  let { state } = startMatch(game, {}).value;
  for (let made = 0; made < discs; made++) {
    const quiet = children(state).filter(
      (next) => isOpen(next) && children(next).every(({ lines }) => lines.length === 0),
    );
    if (quiet.length === 0) return undefined;
    state = random.pick(quiet);
  }
  return state;
}

/** Plain alpha-beta, for the seat to move: 1, 0 or -1. */
function plainValue(state, low = -1, high = 1) {
  if (!isOpen(state)) return state.lines.length > 0 ? -1 : 0;
  const next = children(state);
  if (next.some(({ lines }) => lines.length > 0)) return 1;
  let best = low;
  for (const child of next)
    if (best < high) best = Math.max(best, -plainValue(child, -high, -best));
  return best;
}

const positions = [];
while (positions.length < 1000) {
  const position = quietPosition(29 + (positions.length % 13));
  if (position) positions.push(position);
}

const began = performance.now();
const solver = exactSolver(game);
const values = positions.map((state) => solver.value(state).value[state.turn]);
const seconds = (performance.now() - began) / 1000;

assert.deepEqual(
  values,
  positions.map((state) => (plainValue(state) + 1) / 2),
);
console.log(seconds);
