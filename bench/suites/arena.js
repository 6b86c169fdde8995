import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { node, nodeUnder, timed } from "../processes.js";

const lacksPython = spawnSync("python3", ["-V"]).status === 0 ? undefined : "Python";
const PERFECT = "run:python3 examples/players/tic_tac_toe.py";
const GAMES = 6000;

const duel = (game, who, games, jobs) =>
  [`tournament ${game} --games ${games} --jobs ${jobs} --json`.split(" ")]
    .concat(["a", "b"].map((name) => ["--player", `${name}=${who}`]))
    .flat();

function movesASecond(jobs) {
  return () => {
    const run = node("dist/cli/bin.js", ...duel("tic-tac-toe", PERFECT, GAMES, jobs));
    // A drawn game has nine moves.
    assert.equal(JSON.parse(run.stdout).standings[0].drawn, GAMES);
    return { value: (9 * GAMES) / run.seconds, megabytes: run.megabytes };
  };
}

let firstResult;

/** Every run must give the same result, whatever its jobs. */
function gamesASecond(jobs, cores) {
  return () => {
    const args = ["dist/cli/bin.js", ...duel("four-in-a-row", "mcts:1000", 200, jobs)];
    const run = nodeUnder(["taskset", "-c", cores], args);
    assert.equal(run.stdout, (firstResult ??= run.stdout));
    return { value: JSON.parse(run.stdout).games / run.seconds, megabytes: run.megabytes };
  };
}

const scoring = (game, player) =>
  timed(`eval ${game} --json -- python3 ${player}`.split(" "), ({ games, forfeits }) =>
    assert.deepEqual([games > 1000, forfeits], [true, []]),
  );

export const cases = [
  {
    name: "tournament of two Python players at tic-tac-toe, in one job",
    unit: "moves/s",
    runs: 3,
    lacks: lacksPython,
    run: movesASecond(1),
    peers: [{ name: "in two jobs", run: movesASecond(2) }],
  },
  {
    name: "tournament of mcts:1000 at four in a row, in two jobs on two cores",
    unit: "games/s",
    runs: 3,
    lacks:
      spawnSync("taskset", ["-c", "1", "true"]).status === 0
        ? undefined
        : "taskset or a second core",
    run: gamesASecond(2, "0,1"),
    peers: [
      { name: "in one job on one core", run: gamesASecond(1, "0") },
      { name: "in one job on two cores", run: gamesASecond(1, "0,1") },
    ],
  },
  ...[
    ["hangman", "examples/hangman_player.py"],
    ["mastermind", "bench/workloads/mastermind_player.py"],
  ].map(([game, player]) => ({
    name: `eval of a Python player of ${game}, over every secret`,
    unit: "s",
    runs: 3,
    lacks: lacksPython,
    run: scoring(game, player),
  })),
];
