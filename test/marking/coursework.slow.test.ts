// Programs as courses get them, at the default settings. TURNWISE_SEEDS=20 tries each with that many seeds.
import { expect, test } from "vitest";
import { range } from "../../src/base/sequences.js";
import { cannotRun, COURSEWORK, rulesThat, student } from "../support/marking/students.js";

const SEEDS = range(Number(process.env.TURNWISE_SEEDS ?? 1));

/** Each is a fault, the program, the rules that it breaks, and the edits that plant it. */
const FAULTS = [
  ["attempts never fall", "higher.py", ["last-attempt"], ["attempts -= 1", "pass"]],
  [
    "most lines of four are missed",
    "discs.py",
    ["columns", "diagonals"],
    ["[(0, 1), (1, 0), (1, 1), (1, -1)]", "[(0, 1)]"],
  ],
  [
    "the limit on attempts depends on the last hint",
    "higher.py",
    ["last-attempt"],
    ['print("Lower.")', 'print("Lower.")\n        attempts = attempts or 1'],
  ],
  [
    "a repeated letter is marked more often than the word has it",
    "tiles.py",
    ["repeated-letters"],
    ["spare.remove(letter)", "pass"],
  ],
  [
    "the opponent moves after a win",
    "keypad.py",
    ["basics"],
    [
      'print("You won"',
      'if has_won(mine) and free(): computer_plays()\nprint("\\n".join(" " + " | ".join(board[s] for s in row) for row in LINES[:3]))\nprint("You won"',
    ],
  ],
  ["a draw one move early", "grid.py", ["full-board"], ["moves == 9", "moves == 8"]],
  [
    "the wrong winner in Nim",
    "sticks.py",
    ["last-object"],
    ["== (sticks == 1)", "!= (sticks == 1)"],
  ],
  [
    "the wrong winner in Nim, when the last two are taken",
    "sticks.py",
    ["last-object"],
    ["is_my_turn == (sticks == 1)", "is_my_turn"],
    ["(sticks - 1) % 4 or 1", "random.randint(1, min(3, sticks))"],
  ],
  [
    "a win on the last square is called a draw",
    "grid.py",
    ["full-board"],
    ["if winning_line():", "if winning_line() and moves < 9:"],
  ],
  [
    "a letter in its place is marked as elsewhere",
    "tiles.py",
    ["repeated-letters"],
    ["if letter == other:", "if letter == other and letter not in spare:"],
  ],
  ["a draw is never announced", "grid.py", ["full-board"], ["moves == 9", "False"]],
  [
    "a draw is never announced, and the program just exits",
    "squares.pl",
    ["full-board"],
    ['print "Draw.\\n"; ', ""],
  ],
  [
    "diagonals at one edge are missed",
    "discs.py",
    ["diagonals"],
    ["width - 3 * (right > 0)", "width - 3 * (right > 0) - (right == down)"],
  ],
  [
    "an empty line hides a win",
    "grid.py",
    ["rows", "columns"],
    [
      ' and board[line[0]] != ".":\n            return line',
      ':\n            return line * (board[line[0]] != ".")',
    ],
  ],
  [
    "a draw after 36 moves of 42",
    "discs.py",
    ["full-board"],
    ["range(width * height)", "range(36)"],
  ],
  ["a taken square is overwritten", "grid.py", ["taken-square"], ['board[cell] != "."', "False"]],
  [
    "a full column is a crash",
    "discs.py",
    ["column-full"],
    [' or grid[0][int(typed)] != "⚪"', ""],
  ],
  [
    "letters for a number are a crash",
    "discs.py",
    ["not-a-number"],
    ["not typed.isdigit()", "int(typed) < 0"],
  ],
  ["heap 0 is taken for the last", "heaps.pl", ["no-such-pile"], ["$heap < 1 || ", ""]],
  ["the computer takes nothing", "sticks.py", ["basics"], ["% 4 or 1", "% 4"]],
  [
    "a 1 does not lose the points",
    "pig.py",
    ["basics"],
    ["pips == 1:", "pips == 1:\n            scores[turn] += at_stake"],
  ],
];

async function verdictsOf({ check }) {
  const verdicts = [];
  for (const seed of SEEDS) {
    const result = await check({ seed });
    verdicts.push([result.verdict, result.reason ?? [], rulesThat("failed", result)].flat());
  }
  return verdicts;
}

test.for(Object.keys(COURSEWORK))("%s passes", async (file, { skip }) => {
  skip(cannotRun(file));
  expect(await verdictsOf(student(file))).toEqual(SEEDS.map(() => ["pass"]));
});

test.for(FAULTS)("%s: it fails", async ([, file, rules, ...edits], { skip }) => {
  skip(cannotRun(file));
  expect(await verdictsOf(student(file, ...edits))).toEqual(
    SEEDS.map(() => ["fail", rules].flat()),
  );
});
