import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, parse } from "node:path";
import pig from "../../../examples/pig.js";
import { checkDialogue } from "../../../src/check/index.js";
import { fiveLetters } from "../../../src/games/five-letters/game.js";
import { fourInARow } from "../../../src/games/four-in-a-row/game.js";
import { guessTheNumber } from "../../../src/games/guess-the-number/game.js";
import { hangman } from "../../../src/games/hangman/game.js";
import { jugs } from "../../../src/games/jugs/game.js";
import { mastermind } from "../../../src/games/mastermind/game.js";
import { nim } from "../../../src/games/nim/game.js";
import { ticTacToe } from "../../../src/games/tic-tac-toe/game.js";
import { folder, ROOT } from "../cli.js";
import { lacks } from "../installed.js";
import { lacksPython, PYTHON } from "../python.js";

const FIXTURES = join(ROOT, "test/fixtures/dialogues");

const runs = (program) => spawnSync(program, ["--version"]).status === 0;

const LANGUAGES = {
  ".py": { isMissing: () => lacksPython, run: (file) => [PYTHON, "-S", file] },
  ".mjs": { isMissing: () => false, run: (file) => [process.execPath, file] },
  ".pl": { isMissing: () => lacks("perl"), run: (file) => ["perl", file] },
  ".c": { isMissing: () => lacks("cc"), build: ["cc"], run: () => ["./a.out"] },
  ".java": {
    // macOS has a javac even where it has no Java.
    isMissing: () => lacks("javac", runs("javac")),
    build: ["javac", "-encoding", "UTF-8"],
    run: (file) => [
      "java",
      "-XX:TieredStopAtLevel=1",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-cp",
      ".",
      parse(file).name,
    ],
  },
};

export const cannotRun = (file) => LANGUAGES[parse(file).ext].isMissing();

/** Programs that are right, each with its game. The dialogue has the same name. */
export const RIGHT = {
  "digits.py": mastermind,
  "marks.c": mastermind,
  "Bulls.java": mastermind,
  "gallows.py": hangman,
  "pendu.pl": hangman,
  "blind.mjs": hangman,
  "buckets.py": jugs,
};

/** More that are right. Between them they have the habits of the programs that courses get. */
export const COURSEWORK = {
  "keypad.py": ticTacToe,
  "grid.py": ticTacToe,
  "squares.pl": ticTacToe,
  "cursor.py": ticTacToe,
  "discs.py": fourInARow,
  "drop.c": fourInARow,
  "sticks.py": nim,
  "heaps.pl": nim,
  "higher.py": guessTheNumber,
  "tiles.py": fiveLetters,
  "tap.py": jugs,
  "pig.py": pig,
};

/** Each is a fault, the program, the one rule that it breaks, and the edit that plants it. */
export const COMMON_FAULTS = [
  ["a black peg counted white as well", "digits.py", "basics", ["common - black", "common"]],
  ["surplus duplicates scored", "marks.c", "repeated-pegs", ["]-- > 0", "] > 0"]],
  [
    "a secret outside the palette",
    "digits.py",
    "secret",
    ['choice("123456")', 'choice("0123456")'],
  ],
  ["one attempt too few", "marks.c", "last-attempt", ["turn < 8", "turn < 7"]],
  [
    "a right letter repeated until it wins",
    "pendu.pl",
    "repeated-guesses",
    ["$mask eq $word", "$mask eq $word || $tried{$letter} > 3 && $word =~ $letter"],
  ],
  ["a prompt after the last miss", "pendu.pl", "last-attempt", ["$misses == 7", "$misses > 7"]],
  [
    "jug 0 taken for the last",
    "buckets.py",
    "negative-index",
    ["0 <= source", "-1 <= source"],
    ["0 <= target", "-1 <= target"],
  ],
];

export const FURTHER_FAULTS = [
  ["a prompt with no lives left", "gallows.py", "last-attempt", ["lives == 0", "lives < 0"]],
  ["a secret outside the palette, never shown", "marks.c", "basics", ["'A' + rand() % 6", "'Z'"]],
  [
    "a malformed guess that costs an attempt",
    "digits.py",
    "wrong-length",
    ["            continue", "            used += len(guess) != 4\n            continue"],
  ],
  [
    "attempts carried into the next game",
    "digits.py",
    "play-again",
    ["    used = play(0)", "    used = play(1)"],
  ],
  [
    "a planted word won by repeats",
    "gallows.py",
    "repeated-guesses",
    ["elif guess in tried:", "elif guess in tried and guess not in word:"],
  ],
  [
    "a prompt after the loss is declared",
    "pendu.pl",
    "last-attempt",
    ['$word.\\n"; last', '$word.\\n"'],
  ],
  [
    "a win on the last attempt that is lost too",
    "gallows.py",
    "last-attempt",
    ['free.")', 'free.", "Hanged!" * (lives == 1))'],
  ],
  [
    "a repeated miss that costs a life, where a repeated hit is free",
    "gallows.py",
    "repeated-guesses",
    ["elif guess in tried:", "elif guess in tried and guess in word:"],
  ],
  ["another word shown at the end", "pendu.pl", "secret", ["était $word", "était ZUT"]],
  [
    "a pour that overflows",
    "buckets.py",
    "basics",
    ["sizes[target] - water[target]", "sizes[target]"],
  ],
];

/** A fixture's text, with each [old, new] edit made. */
export function edited(file, ...edits) {
  return edits.reduce(
    (source, [right, wrong]) => {
      if (!source.includes(right)) throw new Error(`${file} has no ${right}`);
      return source.replace(right, () => wrong);
    },
    readFileSync(join(FIXTURES, file), "utf8"),
  );
}

export const dialogueOf = (file, ...edits) => edited(`${parse(file).name}.yaml`, ...edits);

/** Builds a fixture, and gives its folder, its command and a way to check it. */
export function student(file, ...edits) {
  const { build, run } = LANGUAGES[parse(file).ext];
  const cwd = folder({ [file]: edited(file, ...edits), "dialogue.yaml": dialogueOf(file) });
  if (build) execFileSync(build[0], [...build.slice(1), file], { cwd });
  const command = run(file);
  const check = (settings = {}, text = dialogueOf(file)) =>
    checkDialogue(RIGHT[file] ?? COURSEWORK[file], { name: "dialogue.yaml", text }, command, {
      cwd,
      ...settings,
    });
  return { cwd, command, check };
}

export const rulesThat = (status, { rules }) =>
  rules.filter((rule) => rule.status === status).map(({ name }) => name);
