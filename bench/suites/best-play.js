import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { DICTIONARY, hasRelease, node, timed, workload } from "../processes.js";

const lacksWords = existsSync(DICTIONARY) ? undefined : "Debian's wamerican";

// The game and its flags, and the first seat's payoff as published.
const SOLVED = [
  ["four-in-a-row --width 5 --height 4", 0.5],
  ["four-in-a-row --width 5 --height 5", 0.5],
  ["four-in-a-row --width 6 --height 4", 0],
  ["bench/games/pig.js", 0.5305927],
];

const HINTED = [
  "dist/games/tic-tac-toe/game.js",
  "dist/games/four-in-a-row/game.js",
  "examples/crazy-eights.ts",
  "bench/games/pig.js",
  "bench/games/five-dice.js",
  "bench/games/five-letters.js",
];

function meanScore(bot, games) {
  return () => {
    const args = ["eval", "bench/games/five-dice.js", "--bot", bot, "--games", String(games)];
    const { stdout, megabytes } = node("dist/cli/bin.js", ...args, "--json");
    return { value: JSON.parse(stdout).score, megabytes };
  };
}

export const cases = [
  {
    name: "solve 1,000 endings of four in a row",
    unit: "s",
    run: workload("endings.js"),
  },
  ...SOLVED.map(([game, payoff]) => ({
    name: `solve ${game}`,
    unit: "s",
    runs: 3,
    run: timed(["solve", ...game.split(" "), "--json"], ({ value }) =>
      assert.equal(Number(value[0].toFixed(7)), payoff),
    ),
  })),
  {
    name: "mcts against the first release's, 200 games of four in a row at equal time",
    unit: "%",
    runs: 1,
    lacks: hasRelease() ? undefined : "the repository's history",
    run: workload("against-release.js"),
  },
  {
    name: "mcts in five-dice solitaire, 30 games",
    unit: "points",
    runs: 1,
    run: meanScore("mcts", 30),
    peers: [{ name: "random, 1,000 games", run: meanScore("random", 1000) }],
  },
  {
    name: "mcts guessing among 4,667 words, 10 games",
    unit: "s",
    runs: 3,
    lacks: lacksWords,
    run: timed(
      ["eval", "bench/games/five-letters.js", "--bot", "mcts", "--games", "10", "--json"],
      ({ won }) => assert.equal(won, 10),
    ),
  },
  ...HINTED.map((game) => ({
    name: `hint in ${game}`,
    unit: "s",
    runs: 3,
    lacks: game.includes("letters") ? lacksWords : undefined,
    run: workload("hint.js", game),
  })),
];
