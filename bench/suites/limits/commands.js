import { writeFileSync } from "node:fs";
import { range } from "../../range.js";
import { limit, refusedCommand } from "../../scale.js";

const entered = (players) =>
  range(players)
    .map((index) => `--player p${index}=random`)
    .join(" ");
const DUEL = `tournament tic-tac-toe ${entered(2)}`;
const ENDLESS = "solve bench/games/race.js --pile 1000000000000";
const FLOOD = "process.stdin.resume(); process.stdout.write('x'.repeat(2 ** 26))";
const filled = (text) => (file) => writeFileSync(file, text());

// What is too large, the command, its message, and how to fill its FILE.
const COMMANDS = [
  ["a tournament of 1,000 players", `tournament tic-tac-toe ${entered(1000)}`, /2 to 100 players/],
  [
    "4 million pairings",
    `tournament examples/crazy-eights.ts --players 4 ${entered(100)}`,
    /more than 10,000 pairings/,
  ],
  ["a tournament of a billion games", `${DUEL} --games 1000000000`, /from 1 to 1000000/],
  ["a million jobs", `${DUEL} --jobs 1000000`, /from 1 to 256/],
  ["a bank that grows by a year a move", `${DUEL} --bank 1+31536000`, /at most 86400/],
  ["an SPRT of a million Elo", `${DUEL} --sprt 0,1000000`, /-1000 to 1000/],
  ["an eval of a billion games", "eval nim --bot random --games 1000000000", /from 1 to 1000000/],
  ["a billion iterations a move", "eval nim --bot mcts:1000000000", /from 1 to 1000000/],
  ["a year for each move", "eval nim --bot mcts:31536000s", /at most 3600s/],
  [
    "a player's answer of 64 MiB",
    [..."eval nim --games 1 --".split(" "), process.execPath, "-e", FLOOD],
    /Lost by malformed/,
  ],
  ["10^12 positions, by their number", `${ENDLESS} --max-states 100000`, /--max-states/],
  ["10^12 positions, by their memory", `${ENDLESS} --max-megabytes 16`, /--max-megabytes/],
  [
    "a table of a million columns",
    "play hangman --words FILE",
    /16,384 columns/,
    filled(() => `word,count${",".repeat(1e6)}\ncat,1\ndog,2`),
  ],
  [
    "a word list that nests 100,000 deep",
    "play hangman --words FILE",
    /nests more than 1000 deep/,
    filled(() => `${'{"word":'.repeat(1e5)}"a"${"}".repeat(1e5)}`),
  ],
];

export const cases = COMMANDS.map(([excess, ...rest]) => limit(excess, refusedCommand(...rest)));
