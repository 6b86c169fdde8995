import assert from "node:assert/strict";
import { timed } from "../../processes.js";
import { range } from "../../range.js";
import { growth } from "../../scale.js";

const evalOf = (games) =>
  timed(`eval tic-tac-toe --bot random --games ${games} --json`.split(" "), (score) =>
    assert.equal(score.won + score.drawn + score.lost, games),
  );

function tournamentOf(players, games) {
  const entered = range(players).flatMap((index) => ["--player", `p${index}=random`]);
  return timed(
    [...`tournament tic-tac-toe --jobs 1 --games ${games} --json`.split(" "), ...entered],
    ({ standings }) =>
      assert.deepEqual(
        standings.map((standing) => [standing.games, standing.against.length]),
        range(players).map(() => [games * (players - 1), players - 1]),
      ),
  );
}

/** The most players that make no more pairings than this. */
const playersFor = (pairings) => Math.floor((1 + Math.sqrt(1 + 8 * pairings)) / 2);

export const cases = [
  growth("eval over", 100_000, "games", evalOf),
  growth("a duel of", 20_000, "games", (games) => tournamentOf(2, games)),
  growth("a round robin of", 4950, "pairings", (pairings) => tournamentOf(playersFor(pairings), 2)),
];
