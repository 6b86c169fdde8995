import { describe, expect, test } from "vitest";
import { check as checkInTime, program } from "../../src/check/index.js";
import { hangman } from "../../src/games/hangman/game.js";
import { jugs } from "../../src/games/jugs/game.js";
import { mastermind } from "../../src/games/mastermind/game.js";
import { lacksPython } from "../support/python.js";
import { pythonMaster } from "./python-masters.js";

// On a busy machine the default of 30 s can run out, and these are about steps.
const check = (game, subject, settings) =>
  checkInTime(game, subject, { seconds: 600, ...settings });

// Each fault: its name, how many moves its counterexample has, and the edits that plant it.

const COUNTING = [
  ["        jugs, goal = request", "        turn = 0\n        jugs, goal = request"],
  ["        rejected = pour(", "        turn += 1\n        rejected = pour("],
];
const ENDED = 'jugs[goal["jug"]]["amount"] == goal["amount"]';
const LITRES = 'litres = min(jugs[source]["amount"], room)';

const JUGS = [
  ["refuses to pour between equal jugs", 1, ["source == target", "jugs[source] == jugs[target]"]],
  [
    "a self-pour makes water",
    1,
    ['    if source == target:\n        return "SameJug"\n', ""],
    ['jugs[source]["amount"] -= litres', 'jugs[source]["amount"] -= litres * (source != target)'],
  ],
  [
    "wraps a negative index",
    1,
    ["0 <= source < len(jugs) and 0 <= target", "source < len(jugs) and target"],
  ],
  ["lets one index too many through", 1, ["target < len(jugs)", "target <= len(jugs)"]],
  ["misses a goal met at the start", 0, [ENDED, `request["type"] == "move" and ${ENDED}`]],
  [
    "ends when any jug holds the amount",
    1,
    [ENDED, 'any(jug["amount"] == goal["amount"] for jug in jugs)'],
  ],
  ["ends at or above the amount", 0, ['== goal["amount"]', '>= goal["amount"]']],
  ["takes a goal of 0 for no goal", 1, [ENDED, `goal["amount"] and ${ENDED}`]],
  ["compares numbers by identity", 1, ['== goal["amount"]', 'is goal["amount"]']],
  [
    "looks for the goal only in the target",
    1,
    [ENDED, `${ENDED} and request.get("move", {"to": goal["jug"]})["to"] == goal["jug"]`],
  ],
  [
    "goes wrong only from the tenth move",
    10,
    ...COUNTING,
    [LITRES, `${LITRES} if turn < 10 else 0`],
  ],
  ["gives up at the hundredth move", 100, ...COUNTING, [ENDED, `turn == 100 or ${ENDED}`]],
  ["has room for six jugs", 1, ["source < len(jugs)", "source < min(6, len(jugs))"]],
  [
    "refuses only the first index past the end",
    1,
    ["0 <= target < len(jugs)", "0 <= target != len(jugs)"],
  ],
  ["overfills", 1, [LITRES, 'litres = jugs[source]["amount"]']],
  [
    "spills what does not fit",
    1,
    ['jugs[source]["amount"] -= litres', 'jugs[source]["amount"] = 0'],
  ],
  [
    "refuses a pour that moves nothing",
    1,
    [LITRES, `${LITRES}\n    if litres == 0:\n        return "SameJug"`],
  ],
  [
    "divides by a capacity of 0",
    1,
    [LITRES, `${LITRES}\n    fullness = jugs[target]["amount"] / jugs[target]["capacity"]`],
  ],
  ["counts in 32 bits", 1, [LITRES, `${LITRES} % 2**32`]],
];

const MISS = "        left -= 1";
const WON = '"_" not in pattern()';

const HANGMAN = [
  [
    "a miss after a refused move is free",
    2,
    [
      '        return "NotOneLetter"',
      '        memory["refused"] = True\n        return "NotOneLetter"',
    ],
    [MISS, '        left -= not memory.pop("refused", False)'],
  ],
  [
    "reveals only the first occurrence",
    1,
    [
      'c if c in guessed or c in SHOWN else "_" for c in word',
      'c if (c in guessed and word.index(c) == i) or c in SHOWN else "_" for i, c in enumerate(word)',
    ],
  ],
  [
    "a right letter repeated wins",
    2,
    [
      "    if not repeated:",
      '    memory["hits"] = memory.get("hits", 0) + word.count(letter)\n    if not repeated:',
    ],
    [WON, `${WON} or memory.get("hits", 0) >= len(word)`],
  ],
  [
    "a repeated miss is free",
    2,
    ["letter not in word or", "(letter not in word and not repeated) or"],
  ],
  ["a repeated hit costs a guess", 2, ['repeated and repeats == "miss"', "repeated"]],
  ["lists a repeat twice", 2, ["if not repeated:", "if True:"]],
  ["lists the oldest guess first", 2, ["guessed.insert(0, letter)", "guessed.append(letter)"]],
  ["allows one miss too many", 1, ["left == 0", "left < 0"]],
  ["always gives five guesses", 0, ['options["lives"]', "5"]],
  [
    "takes an empty guess for a hit",
    1,
    ["len(letter) != 1 or letter in SHOWN", "len(letter) > 1 or letter in list(SHOWN)"],
  ],
  [
    "takes a guess for a pattern",
    1,
    ["letter not in word or", 'not __import__("re").search(letter, word) or'],
  ],
  ["hides a hyphen", 0, [" or c in SHOWN else", " else"]],
  [
    "has no z in its alphabet",
    1,
    [
      "len(letter) != 1 or",
      "len(letter) != 1 or (letter.isalpha() and ord(letter) not in range(97, 122)) or",
    ],
  ],
  [
    "shows the word while the game is on",
    0,
    ['"guessed": guessed}', '"guessed": guessed, "word": word}'],
  ],
  [
    "goes wrong only from the tenth move",
    10,
    ["    global left", '    global left\n    memory["turn"] = memory.get("turn", 0) + 1'],
    [MISS, '        left -= memory["turn"] < 10'],
  ],
  ["keeps the last game's letters", 0, ["        guessed = []\n", ""]],
];

const COMMON = "sum(min(secret.count(peg), code.count(peg)) for peg in set(code))";

const MASTERMIND = [
  ["a surplus duplicate scores white", 1, [COMMON, "sum(peg in secret for peg in code)"]],
  ["a duplicate in the secret scores twice", 1, [COMMON, "sum(peg in code for peg in secret)"]],
  ["a colour scores only once", 1, [COMMON, "len(set(code) & set(secret))"]],
  ["a black counts as white too", 1, ["(common - blacks)", "common"]],
  [
    "whites come first",
    1,
    [
      '["BLACK"] * blacks + ["WHITE"] * (common - blacks)',
      '["WHITE"] * (common - blacks) + ["BLACK"] * blacks',
    ],
  ],
  ["scores only four places", 1, ["zip(secret, code)", "zip(secret[:4], code)"]],
  ["a last-attempt win is a loss", 1, ["if won:", "if won and left > 0:"]],
  [
    "a refused guess costs an attempt",
    1,
    [
      "        if not rejected:\n            left -= 1",
      "        left -= 1\n        if not rejected:",
    ],
  ],
  ["allows one attempt too many", 1, ["left == 0", "left < 0"]],
  ["the right pegs win in any order", 1, ["code == secret", "sorted(code) == sorted(secret)"]],
  ["checks only the outer pegs", 1, ["for peg in code):", "for peg in (code[0], code[-1])):"]],
  ["accepts a long guess", 1, ["len(code) > len(secret)", "False"]],
  ["checks only the first peg", 1, ["for peg in code):", "for peg in code[:1]):"]],
  [
    "a guess made twice is free",
    2,
    ["left -= 1", 'left -= all(old["code"] != code for old in guesses)'],
  ],
  ["remembers only nine guesses", 10, ["guesses=guesses", "guesses=guesses[-9:]"]],
  [
    "shows the secret while the game is on",
    0,
    ["guesses=guesses", "guesses=guesses, secret=secret"],
  ],
];

describe.skipIf(lacksPython).each([
  ["jugs", jugs, JUGS],
  ["hangman", hangman, HANGMAN],
  ["mastermind", mastermind, MASTERMIND],
])("a Python master of %s", (name, game, faults) => {
  test("passes when it is right, with every group of rules held", async () => {
    const result = await check(game, program(pythonMaster(name)), { with: ["all"] });
    expect(result).toMatchObject({ verdict: "pass", failure: undefined });
    expect(new Set(result.rules.map(({ status }) => status))).toEqual(new Set(["held"]));
  });

  test.each(faults)("fails when it %s, in %d moves", async (_, fewest, ...edits) => {
    const { verdict, failure } = await check(game, program(pythonMaster(name, ...edits)));
    expect(verdict).toBe("fail");
    expect(failure.repeats).toBe(true);
    expect(failure.moves).toHaveLength(fewest);
  });
});

test.skipIf(lacksPython)(
  "a fault that needs a game from long before is shown with that game alone",
  async () => {
    const cached = pythonMaster(
      "jugs",
      ["def pour(", "rooms = {}\n\n\ndef pour("],
      [LITRES, `room = rooms.setdefault((target, jugs[target]["amount"]), room)\n    ${LITRES}`],
    );
    expect((await check(jugs, program(cached))).failure).toMatchObject({
      repeats: true,
      earlier: { length: 1 },
    });
  },
);

describe.skipIf(lacksPython)(
  "rules that a course may not have set are off unless asked for",
  () => {
    test.each([
      ["capitals", hangman, [".lower()", ""]],
      ["accents", hangman, ['unicodedata.normalize("NFC", text)', "text"]],
      ["repeats", hangman, ['options["repeats"]', '"judged"']],
      ["distinct", mastermind, ['options["distinct"] and', "False and"]],
    ])("%s", async (group, game, edit) => {
      const subject = program(pythonMaster(game.name, edit));
      expect((await check(game, subject, { steps: 4000 })).verdict).toBe("pass");
      expect((await check(game, subject, { with: [group] })).failure.rules).toContain(group);
    });
  },
);
