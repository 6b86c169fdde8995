import assert from "node:assert/strict";
import { timed } from "../../processes.js";
import { growth } from "../../scale.js";

// A pile that is no multiple of three is won by leaving one that is.
function solveOf(positions) {
  const pile = positions / 2;
  return timed(`solve bench/games/race.js --pile ${pile} --explore --json`.split(" "), (found) =>
    assert.deepEqual([found.states, found.value, found.best], [positions, [1, 0], [pile % 3]]),
  );
}

export const cases = [growth("solve exactly a game of", 1_000_000, "positions", solveOf)];
