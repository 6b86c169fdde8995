import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, turnwise } from "../support/cli.js";
import { dialogueOf, rulesThat, student } from "../support/marking/students.js";
import { lacksPython } from "../support/python.js";

/** The verdict, and the rules that failed, with edits to a fixture and to its dialogue. */
async function marked(file, programEdits, dialogueEdits = [], games = 13) {
  const text = dialogueOf(file, ...dialogueEdits);
  const result = await student(file, ...programEdits).check({ games }, text);
  return { ...result, marks: [result.verdict, ...rulesThat("failed", result)] };
}

const NO_REVEAL = ["  - 'It was (?<secret>\\d+)'\n", ""];
const PLANTS_CODE = ["won:", "args: ['{secret}']\nwon:"];
const NUMBERED = ["'\\[(?<left>\\d+) left\\]'", "'#(?<attempt>\\d+)'"];
const QUITS = [
  ["lost: 'Hanged'", "quits: true"],
  ["  - 'The word was (?<secret>\\w+)'\n", ""],
];
const SILENT = ['print(f"Hanged! The word was {word}.")', "pass"];
const NO_ZERO_FIRST = [
  ['"".join(random.choice("123456") for _ in range(4))', "random.choice('12345') + '031'"],
  ['not set(guess) <= set("123456")', 'not set(guess) <= set("012345") or guess[0] == "0"'],
];
const FROM_ZERO = ["[1, 2, 3, 4, 5, 6]", "[0, 1, 2, 3, 4, 5]"];
const ZEROS_LEFT_OUT = [
  'print("\\n".join(random.sample(lines, 2)))',
  'print(*(f"{n} {what}{\'s\' * (n > 1)}" for n, what in [(black, "hit"), (white, "near")] if n))',
];
const assuming = (plural) => [
  ["In place: (?<black>\\d)", `(?<black>\\d) hit${plural}`],
  ["Elsewhere: (?<white>\\d)", "(?<white>\\d) near"],
  ["won:", "assume: { black: 0, white: 0 }\nwon:"],
];

describe.skipIf(lacksPython)("a right program passes", () => {
  test.each([
    [
      "that numbers its attempts from 0",
      "digits.py",
      [["[{ATTEMPTS - used} left]", "#{used}"]],
      [NUMBERED],
    ],
    [
      "that numbers its attempts from 1",
      "digits.py",
      [["[{ATTEMPTS - used} left]", "#{used + 1}"]],
      [NUMBERED],
    ],
    [
      "that numbers the guess just made",
      "digits.py",
      [["In place", "#{used} In place"]],
      [NUMBERED],
    ],
    [
      "whose codes never begin with 0",
      "digits.py",
      NO_ZERO_FIRST,
      [FROM_ZERO, ["malformed: free", "malformed: free, leadingZero: false"]],
    ],
    ["that leaves zeros out", "digits.py", [ZEROS_LEFT_OUT], assuming("")],
    [
      "whose black mark is part of its white one",
      "digits.py",
      [[ZEROS_LEFT_OUT[0], 'print("Keys:", "right " * black + "half-right " * white)']],
      [
        ["In place: (?<black>\\d)'\n  - 'Elsewhere: (?<white>\\d)", "Keys:(?<marks>.*)"],
        ["won:", "spelling: { black: right, white: half-right }\nwon:"],
      ],
    ],
    [
      "that lists the missed letters",
      "gallows.py",
      [["Lives: {lives}", "Missed: {sorted(tried - set(word))}"]],
      [["Lives: (?<lives>-?\\d+)", "Missed: (?<misses>.*)"]],
    ],
    ["that ends a lost game without a word", "gallows.py", [SILENT], QUITS],
    [
      "that announces the end after a line like its prompt",
      "gallows.py",
      [
        ['input("Letter: ")', 'input("Letter:\\n")'],
        [
          "    if lives == 0:\n",
          '    if lives == 0:\n        import time; print("Letter:", end="", flush=True); time.sleep(0.05); print(); time.sleep(0.05)\n',
        ],
      ],
    ],
  ])("%s", async (_, file, programEdits, dialogueEdits) => {
    const { marks, reason } = await marked(file, programEdits, dialogueEdits);
    expect([marks, reason]).toEqual([["pass"], undefined]);
  });
});

describe.skipIf(lacksPython)("a wrong program fails", () => {
  test.each([
    [
      "that crashes in printing its win",
      "gallows.py",
      [['"You are free."', '"You are free. Lives: " + lives']],
      [],
      "basics",
      "after TypeError: can only concatenate",
    ],
    [
      "that crashes in printing its loss",
      "gallows.py",
      [["was {word}", "was {answer}"]],
      [],
      "last-attempt",
      "after NameError",
    ],
    [
      "that quits a life early",
      "gallows.py",
      [SILENT, ["lives == 0", "lives == 1"]],
      QUITS,
      "last-attempt",
      "should go on with 1 life left",
    ],
    [
      "whose count of attempts stands still",
      "digits.py",
      [["[{ATTEMPTS - used} left]", "#1"]],
      [NUMBERED],
      "basics",
      "It shows attempt 1, but that should be 2.",
    ],
    [
      "whose secret begins with a 0 that no guess may",
      "digits.py",
      [...NO_ZERO_FIRST, ["random.choice('12345')", "'0'"]],
      [FROM_ZERO, ["malformed: free", "leadingZero: false"]],
      "secret",
      "The secret begins with 0",
    ],
    [
      "whose secret has no digit of the palette",
      "digits.py",
      [['choice("123456")', 'choice("0")']],
      [],
      "secret",
      'The secret holds "0"',
    ],
    [
      "that leaves zeros out, and counts a black peg white as well",
      "digits.py",
      [ZEROS_LEFT_OUT, ["common - black", "common"]],
      assuming(""),
      "basics",
      // With its own secret, the first wrong reply may be one that no secret gives.
      /should score|No secret gives this reply/,
    ],
  ])("%s", async (_, file, programEdits, dialogueEdits, rule, message) => {
    const { marks, failure } = await marked(file, programEdits, dialogueEdits);
    expect(marks).toEqual(["fail", rule]);
    expect(failure.message).toMatch(message);
  });

  test("that takes the planted word, though its mask looks like that of another", async () => {
    const eachLetterOnce = ["for letter in word))", "for letter in dict.fromkeys(word)))"];
    const { marks, failure } = await marked("gallows.py", [eachLetterOnce], [], 40);
    expect(marks).toEqual(["fail", "basics"]);
    expect(failure.message).toContain("wrong about the number of letters");
  });
});

describe.skipIf(lacksPython)("it is inconclusive", () => {
  test.each([
    [
      "where an assumed zero hides a count",
      "digits.py",
      [ZEROS_LEFT_OUT],
      assuming("s"),
      "only assumed",
    ],
    [
      "where a planted code is not taken, and none is shown",
      "digits.py",
      [],
      [NO_REVEAL, PLANTS_CODE],
      "take the secret",
    ],
    [
      "where a win may have been taken for quitting",
      "gallows.py",
      [SILENT],
      [...QUITS, ["You are free", "You win"]],
      "won never fitted",
    ],
    [
      "where no game can be won",
      "gallows.py",
      [[".lower()", ".upper()"]],
      [
        ["'{word}'", "apple"],
        ["  - 'The word was (?<secret>\\w+)'\n", ""],
      ],
      "games was won, so it may be that none can be",
    ],
  ])("%s", async (_, file, programEdits, dialogueEdits, reason) => {
    const result = await marked(file, programEdits, dialogueEdits, 20);
    expect(result.marks).toEqual(["inconclusive"]);
    expect(result.reason).toContain(reason);
    expect(rulesThat("held", result)).not.toContain("basics");
  });
});

describe.skipIf(lacksPython)("a program that ignores what is planted is not failed", () => {
  const LUCKY = { marks: ["inconclusive"], reason: expect.stringContaining("have been luck") };

  test.each([
    [
      "when it has one word of its own",
      "gallows.py",
      [['random.choice(open("words.txt").read().split())', '"bookkeeper"']],
      [],
    ],
    [
      "when it has one code of its own",
      "digits.py",
      [['"".join(random.choice("123456") for _ in range(4))', '"2164"']],
      [NO_REVEAL, PLANTS_CODE],
    ],
  ])("%s", async (_, ...edits) => {
    expect(await marked(...edits, 40)).toMatchObject({
      marks: ["inconclusive"],
      reason: expect.stringMatching(/take the (word|secret) that it is given/),
    });
  });

  test("when its own word is as long as the one that the dialogue names", async () => {
    const ownWord = [['random.choice(open("words.txt").read().split())', '"dog"']];
    const named = [
      ["lives: 6", "word: cat, lives: 6"],
      ["'{word}'", "cat"],
    ];
    expect(await marked("gallows.py", ownWord, named, 1)).toMatchObject({
      marks: ["inconclusive"],
      reason: expect.stringContaining("take the word"),
    });
  });

  // The second is how a program seeded by the clock looks, when all replays fall in one second.
  test.each([
    ["only at first", "runs.tell()"],
    ["every time but the first", "not runs.tell()"],
  ])("when it draws the planted puzzle %s", async (_, drawsOwn) => {
    const runs = JSON.stringify(join(folder({}), "runs"));
    const draw = `runs = open(${runs}, "a")\nif ${drawsOwn}: sizes[0] = 9\nprint(file=runs, flush=True)\nwhile`;
    expect(await marked("buckets.py", [["while", draw]])).toMatchObject(LUCKY);
  });
});

test.skipIf(lacksPython)("a doubt's transcript ends at the reply that raised it", async () => {
  const { dialogue } = await marked("gallows.py", [['else "_"', 'else "z"']]);
  expect(dialogue.unread.transcript).toMatch(/^z( z)+\nLetter: \n?$/);
});

test.skipIf(lacksPython)("a report says that the prompt to play again never fitted", async () => {
  const again = ["won:", "again: { 'Once more': y }\nwon:"];
  const { dialogue } = await marked("gallows.py", [], [again], 2);
  expect(dialogue.leftOut).toEqual([expect.stringContaining("'Once more' never fitted")]);
});

test("a missing interpreter is not a submission's fault", async () => {
  const cwd = folder({ "in/a/game.rb": "" });
  const { stdout } = await turnwise("check jugs --each in/* --json -- no-such-ruby game.rb", {
    cwd,
  });
  expect(JSON.parse(stdout).submissions).toMatchObject([
    {
      status: "inconclusive",
      message: "no-such-ruby could not be started: it is not on the PATH.",
    },
  ]);
});
