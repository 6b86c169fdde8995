// Kinds of program on which a checker easily gives the wrong verdict, or blames the wrong rule.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { range } from "../../src/base/sequences.js";
import { checkDialogue } from "../../src/check/index.js";
import { guessTheNumber } from "../../src/games/guess-the-number/game.js";
import { hangman } from "../../src/games/hangman/game.js";
import { jugs } from "../../src/games/jugs/game.js";
import { nim } from "../../src/games/nim/game.js";
import { defineStepGame, ok } from "../../src/index.js";
import { folder, ROOT, turnwise } from "../support/cli.js";
import { cannotRun, dialogueOf, rulesThat, student } from "../support/marking/students.js";
import { lacksPython, PYTHON } from "../support/python.js";

const SEED = Number(process.env.TURNWISE_SEED ?? 0);

const marksOf = (result) =>
  [result.verdict, result.reason ?? [], rulesThat("failed", result)].flat();

function checkScript(game, dialogue, source, settings) {
  const cwd = folder({ "game.py": source });
  return checkDialogue(game, dialogue, [PYTHON, "-S", "game.py"], { cwd, seed: SEED, ...settings });
}

const check = (file, edits, ...dialogueEdits) =>
  student(file, ...edits).check({ seed: SEED }, dialogueOf(file, ...dialogueEdits));

describe.skipIf(lacksPython)("the end of input is tried", () => {
  const ASK =
    "def ask(prompt, loops):\n    while True:\n        try: return input(prompt)\n        except EOFError:\n            if not loops: raise\n\n";
  test.each([
    ["after a hit", "gallows.py", "import random", 'input("Letter: ")', 'ask("Letter: ", found)'],
    [
      "after a miss",
      "gallows.py",
      "import random",
      'input("Letter: ")',
      'ask("Letter: ", lives < 6)',
    ],
    ["within a move", "buckets.py", "sizes, water", 'input("To: ")', 'ask("To: ", True)'],
    [
      "at play again",
      "digits.py",
      "import random",
      'input("Another game? (y/n) ")',
      'ask("Another game? ", True)',
    ],
  ])("%s", async (_, file, top, ...edit) => {
    expect(marksOf(await check(file, [edit, [top, ASK + top]]))).toEqual(["fail", "end-of-input"]);
  });
});

describe.skipIf(cannotRun("pendu.pl"))("after its last words, a program that", () => {
  const LOSS = '$word.\\n"; last';
  test.each([
    ["dies with no stack trace fails", "saluer()", ["fail", "last-attempt"]],
    ["exits with a status passes", "exit 3", ["pass"]],
    ["says farewell, and exits with a status, passes", 'print "Note : 0\\n"; exit 1', ["pass"]],
  ])("%s", async (_, end, marks) => {
    expect(marksOf(await check("pendu.pl", [[LOSS, `$word.\\n"; ${end}`]]))).toEqual(marks);
  });
});

describe.skipIf(lacksPython)("a right program passes", () => {
  test("that prints its prompt in pieces, and never shows its one word", async () => {
    const result = await checkScript(
      hangman,
      "options: { lives: 3 }\nmove: { 'So far.*': '{letter}' }\nread: 'So far: (?<mask>.+)'\nwon: Yes\nlost: Alas",
      `import time
tried = set()
while len(tried - set("hut")) < 3 and not tried >= set("hut"):
    for piece in ["So far: "] + [each if each in tried else "_" for each in "hut"] + ["\\n"]:
        print(piece, end="", flush=True)
        time.sleep(0.01)
    tried.add(input())
print("Yes" if tried >= set("hut") else "Alas")`,
    );
    expect(marksOf(result)).toEqual(["pass"]);
  });

  test("that a timer wakes while it reads", async () => {
    const ticking = `import signal
signal.signal(signal.SIGALRM, lambda *_: None)
signal.siginterrupt(signal.SIGALRM, False)  # Python drops a prompt whose write is interrupted.
signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
`;
    const calm = 'signal.setitimer(signal.ITIMER_REAL, 0)\nprint("Shared';
    const edits = [
      ["sizes, water", `${ticking}sizes, water`],
      ['print("Shared', calm],
    ];
    expect(marksOf(await check("buckets.py", edits))).toEqual(["pass"]);
  });

  test("that reads four lines under one prompt", async () => {
    const result = await check(
      "digits.py",
      [['Your guess: ")', 'Your guess: ") + input() + input() + input()']],
      ["'{guess}'", "['{peg1}', '{peg2}', '{peg3}', '{peg4}']"],
    );
    expect(marksOf(result)).toEqual(["pass"]);
  });

  test("that announces the length of its code", async () => {
    const result = await check(
      "digits.py",
      [
        [
          "    secret =",
          '    length = random.choice([3, 5])\n    print(length, "places")\n    secret =',
        ],
        ["range(4)", "range(length)"],
        ["!= 4", "!= length"],
      ],
      ["read:", "read:\n  - '(?<length>\\d) places'"],
    );
    expect(marksOf(result)).toEqual(["pass"]);
  });

  test("that draws its piles, and shows them before and after its own first move", async () => {
    const result = await checkScript(
      nim,
      "options: { last: wins }\nseats: [program, person]\nmove: { 'Go:': '{pile} {take}' }\nread: 'Piles (?<piles>.+)'\nwon: '(?<winner>\\w+) won'",
      `import itertools, random
piles = [random.randint(2, 5) for _ in range(random.randint(2, 4))]
for player in itertools.cycle(["I", "You"]):
    print("Piles", piles)
    pile, take = map(int, input("Go: ").split()) if player == "You" else (piles.index(max(piles)) + 1, 1)
    piles[pile - 1] -= take
    if not any(piles): break
print(player, "won")`,
    );
    expect(marksOf(result)).toEqual(["pass"]);
  });
});

describe.skipIf(lacksPython)("a wrong program fails by its one rule", () => {
  test.each([
    ["that can never be won", "gallows.py", "basics", ["found >= len(word)", "False"]],
    [
      "that calls a win on the last square a draw too",
      "grid.py",
      "full-board",
      ['"wins!")\n        break', '"wins!", "Nobody wins!" * (moves == 9))\n        break'],
    ],
    [
      "that silently skips one kind of pour",
      "tap.py",
      "basics",
      ['    print(f"A has', '    if not skips: print(f"A has'],
      ["sizes, water = ", "skips, sizes, water = False, "],
      [
        "    if action == 2:",
        "    if skips := choice == '6' and water == [2, 5]: continue\n    if action == 2:",
      ],
    ],
    [
      "that takes just one of the places off the board",
      "grid.py",
      "no-such-square",
      ["not in list(allowed):", 'not in [*allowed, "-1"]:'],
      ["return allowed.index(typed)", 'return 2 if typed == "-1" else allowed.index(typed)'],
    ],
  ])("%s", async (_, file, rule, ...edits) => {
    expect(marksOf(await check(file, edits))).toEqual(["fail", rule]);
  });

  test("that names the loser as the winner, and it keeps its other marks", async () => {
    const result = await check("grid.py", [["(moves - 1) % 2", "moves % 2"]]);
    expect(marksOf(result)).toEqual(["fail", "basics"]);
    expect(rulesThat("unchecked", result)).toEqual([]);
  });

  test("that takes two jugs that look alike for one", async () => {
    const result = await checkScript(
      jugs,
      "args: ['{capacities}', '{amounts}', '{jug}', '{goal}']\nmove: { 'Pour:': '{from} {to}' }\nread: '(?<amounts>\\d+)/'\nwon: Done",
      `import sys
sizes, amounts, [aim], [goal] = ([int(n) for n in arg.split()] for arg in sys.argv[1:])
jugs = [list(jug) for jug in zip(amounts, sizes)]
while jugs[aim][0] != goal:
    print(*(f"{amount}/{size}" for amount, size in jugs))
    source, target = (jugs[int(n)] for n in input("Pour: ").split())
    litres = 0 if source == target else min(source[0], target[1] - target[0])
    source[0] -= litres
    target[0] += litres
print("Done")`,
    );
    expect(marksOf(result)).toEqual(["fail", "basics"]);
  });
});

describe.skipIf(lacksPython)("a right program is not failed", () => {
  test("that has one prompt for every line, and asks for a wrong jug again in silence", async () => {
    const result = await checkScript(
      jugs,
      `options: { jugs: [{ capacity: 3 }, { capacity: 5 }], goal: { amount: 4 }, tap: true, drain: true, malformed: free }
move: { '^>': ['{action}', '{jugs1}', '{jugs2}'] }
won: Done`,
      `def ask(*allowed):
    while (typed := input("> ")) not in allowed: pass
    return typed
sizes, water = [3, 5], [0, 0]
while 4 not in water:
    action, jug = ask("fill", "empty", "pour"), int(ask("0", "1"))
    if action == "pour":
        other = int(ask("0", "1"))
        litres = min(water[jug], sizes[other] - water[other])
        water[jug] -= litres
        water[other] += litres
    else: water[jug] = sizes[jug] if action == "fill" else 0
print("Done")`,
    );
    expect([marksOf(result), rulesThat("held", result)[0]]).toEqual([["pass"], "basics"]);
  });

  test("that charges a life for a digit, but takes the same digit again for a repeat", async () => {
    const charge = `if guess not in tried: lives -= 1
        tried.add(guess)
        print(f"Lives: {lives}")`;
    const result = await check(
      "gallows.py",
      [['print("One letter, please.")', charge]],
      ["malformed: free", "malformed: costs"],
    );
    expect(marksOf(result)).toEqual(["pass"]);
  });
});

describe.skipIf(lacksPython)("a word game with a list of its own", () => {
  const listed = (isKnown) => [
    "or not guess.isalpha():",
    `or not guess.isalpha() or not (${isKnown}):`,
  ];
  const TOO_YELLOW = [
    "elif letter in spare:\n            spare.remove(letter)",
    "elif letter in word:",
  ];

  test("does not pass, if that list has few of our words", async () => {
    expect(marksOf(await check("tiles.py", [listed("guess in WORDS[-2:] + [word]")]))).toEqual([
      "inconclusive",
      expect.stringMatching(/refused so many legal moves.*--words/),
    ]);
  });

  test("is judged, if it has a fifth of them", async () => {
    const some = listed("guess in WORDS or sum(map(ord, guess)) % 5 == 0");
    expect(marksOf(await check("tiles.py", [some]))).toEqual(["pass"]);
    expect(marksOf(await check("tiles.py", [some, TOO_YELLOW]))).toEqual([
      "fail",
      "repeated-letters",
    ]);
  });
});

describe.skipIf(lacksPython)("one fault leaves the other marks", () => {
  // Each gives the rule that fails, and those that it may hide.
  test.each([
    ["a wrong score", "digits.py", ["common - black", "common"], "basics", ["repeated-pegs"]],
    ["an attempt too few", "digits.py", ["< ATTEMPTS", "< ATTEMPTS - 1"], "last-attempt", []],
    ["a life too few", "gallows.py", ["lives == 0", "lives == 1"], "last-attempt", []],
    ["no win at all", "digits.py", ["guess == secret", "False"], "basics", ["last-attempt"]],
    ["a missed win", "gallows.py", ["word.count(guess)", "1"], "basics", ["last-attempt"]],
  ])("%s", async (_, file, edit, rule, hidden) => {
    const result = await check(file, [edit]);
    expect(marksOf(result)).toEqual(["fail", rule]);
    expect(rulesThat("unchecked", result).filter((name) => !hidden.includes(name))).toEqual([]);
  });

  test("a last guess that loses is not laid at an illegal one before it", async () => {
    const { check: replay } = student(
      "higher.py",
      ["random.randint(1, most), 6", "7, 2"],
      [
        '        print("That is it.")',
        '        print("That is it." if attempts else "No more attempts. It was 7.")',
      ],
    );
    const moves = [{ guess: 0 }, { guess: 7 }];
    const result = await replay({ moves }, dialogueOf("higher.py", ["attempts: 6", "attempts: 2"]));
    expect(marksOf(result)).toEqual(["fail", "last-attempt"]);
  });

  test("and a second fault, in playing again, is still found", async () => {
    const result = await check("digits.py", [
      ["common - black", "common"],
      ["    used = play(0)", "    used = play(1)"],
    ]);
    expect(marksOf(result)).toEqual(["fail", "basics", "play-again"]);
  });
});

describe.skipIf(lacksPython)("in a Hangman with words of its own", () => {
  const DIALOGUE = `options: { lives: 6 }
spelling: { blank: _ }
move: { 'Letter:': '{letter}' }
read: ['Word: (?<mask>\\S+)', '(?<lives>\\d) lives', 'It was (?<secret>\\w+)']
won: Free
lost: Hanged
refused: Tried
again: { 'Again\\?': y }`;
  const SOURCE = `import random
WORDS = "banana letter window garden coffee rabbit jungle orange summer bridge castle island".split()
lives = 6
while True:
    word, tried = random.choice(WORDS), set()
    lives, mask = 6, ["_"] * len(word)
    while lives and "_" in mask:
        letter = input(f"Word: {''.join(mask)} {lives} lives\\nLetter: ")
        if letter in tried or not letter.isalpha() or len(letter) != 1:
            print("Tried")
            continue
        tried.add(letter)
        places = [at for at, each in enumerate(word) if each == letter]
        for at in places: mask[at] = letter
        if not places: lives -= 1
    print("Free" if lives else "Hanged. It was " + word)
    input("Again? ")`;

  test.each([
    ["another word at the end is laid at secret", "secret", '" + word', '" + random.choice(WORDS)'],
    ["a program that has no hits fails the basics", "basics", "each == letter", "False"],
    ["lives kept after a win are laid at play-again", "play-again", "= 6, [", "= lives or 6, ["],
  ])("%s", async (_, rule, right, wrong) => {
    const result = await checkScript(hangman, DIALOGUE, SOURCE.replace(right, wrong));
    expect(marksOf(result)).toEqual(["fail", rule]);
  });

  test("a letter uncovered in one place alone is laid at basics, and secret holds", async () => {
    const result = await checkScript(
      hangman,
      DIALOGUE,
      SOURCE.replace("in places:", "in places[:1]:"),
    );
    expect(marksOf(result)).toEqual(["fail", "basics"]);
    expect(rulesThat("held", result)).toContain("secret");
  });
});

describe.skipIf(lacksPython)("a report", () => {
  test("names a pattern for a win that fits a draw too, and blames no rule", async () => {
    const result = await check("grid.py", [], ["(?<winner>\\w+) wins", "wins"]);
    expect(marksOf(result)).toEqual([
      "inconclusive",
      'The pattern for won also fits "Nobody wins!", which drawn is meant for. Make it longer.',
    ]);
  });

  test("does not take lives that are counted down for unlimited ones", async () => {
    const { failure } = await check("gallows.py", [["lives == 0", "lives < 0"]]);
    expect([failure.rules, failure.hint]).toEqual([["last-attempt"], undefined]);
  });

  test("names black and white as swapped, and blames no rule", async () => {
    const result = await check(
      "digits.py",
      [],
      ["<black>", "<x>"],
      ["<white>", "<black>"],
      ["<x>", "<white>"],
    );
    expect(marksOf(result)).toEqual([
      "inconclusive",
      expect.stringContaining("black and white are swapped"),
    ]);
  });

  test("takes too few marks for a slip in the dialogue", async () => {
    const result = await check(
      "tiles.py",
      [],
      ["^(?<marks>( [A-Z] ){5})$", "^(?<marks>( [A-Z] ){2})"],
    );
    expect(marksOf(result)).toEqual([
      "inconclusive",
      "marks captured 2 items, but the whole of it has 5.",
    ]);
  });

  test("names a value of the spelling that the rules lack", async () => {
    const result = await check(
      "tiles.py",
      [],
      ["won:", "spelling: { marks: { right: <green> } }\nwon:"],
    );
    expect(marksOf(result)).toEqual(["inconclusive", expect.stringContaining('it has "right"')]);
  });

  test("does not take a wrong word at the end for a slip in the spelling", async () => {
    const result = await check(
      "tiles.py",
      [["word.upper()", '"ZEBRA"']],
      ["won:", "spelling: { marks: { correct: <green> } }\nwon:"],
    );
    expect(marksOf(result)).toEqual(["fail", "basics"]);
  });

  test("hints at a limit on attempts that the dialogue leaves out", async () => {
    const { failure } = await check(
      "digits.py",
      [],
      ["totalAttempts: 10", "totalAttempts: unlimited"],
    );
    expect(failure.hint).toContain("totalAttempts: 10");
  });

  test("says that no illegal move was tried, and what would add some", async () => {
    const result = await check("tiles.py", [], ["options: { malformed: free }\n", ""]);
    expect(marksOf(result)).toEqual(["pass"]);
    expect(result.dialogue.leftOut).toEqual([
      expect.stringMatching(/none was tried.*add malformed: free/),
    ]);
  });

  test("fails a word game that takes any word, once it is said to have a dictionary", async () => {
    const result = await check(
      "tiles.py",
      [],
      ["malformed: free", "malformed: free, dictionary: true"],
    );
    expect(marksOf(result)).toEqual(["fail", "not-a-word"]);
  });

  test("gives no amounts where the program shows none", async () => {
    const { failure } = await check(
      "buckets.py",
      [["!= [4, 4, 0]", "!= [9, 9, 9]"]],
      ["read: 'Bucket \\d: (?<amounts>\\d+) of (?<capacities>\\d+)'\n", ""],
    );
    expect(failure.message).toBe("By the rules the goal is now met, but the game is not won.");
    expect(failure.replies).toEqual([
      expect.stringMatching(/^Pour 7, "\d \d": the game goes on\.$/),
    ]);
  });

  test("has the shortest game that shows a missed diagonal", async () => {
    const { failure } = await check("grid.py", [["CELLS[0::4], ", ""]]);
    expect([failure.rules, failure.repeats]).toEqual([["diagonals"], true]);
    expect(failure.moves.length).toBeLessThanOrEqual(6);
  });

  test("shows what was typed before a flood", async () => {
    const { failure } = await check("grid.py", [
      ['print("Taken.")', 'while True: print("Taken.")'],
    ]);
    expect(failure.transcript).toMatch(/Column: \d\n(Taken\.\n){6}… [\d,]+ more lines …\n/);
  });
});

describe.skipIf(lacksPython)("a game whose view has fields that are empty at first", () => {
  const safe = defineStepGame({
    name: "safe",
    version: 1,
    options: z.object({ tries: z.int().default(4) }),
    setup: z.object({ tries: z.int(), code: z.int() }),
    move: z.int(),
    deal: ({ tries }, random) => ok({ tries, code: 11 + random.int(9) }),
    start: (setup) => ({ ...setup, hint: "" }),
    step: ({ tries, code }, move) => ({
      tries: tries - 1,
      code,
      hint: ["open", "hot"][Math.abs(move - code)] ?? "cold",
    }),
    status: ({ hint, tries }) =>
      hint === "open" ? { outcomes: ["won"] } : tries ? { toMove: [0] } : { outcomes: ["lost"] },
    view: ({ hint, tries, code }) => ({ hint, code: tries ? null : code }),
    moves: () => range(9).map((each) => 11 + each),
  });
  const dialogue = `options: { tries: 4 }
move: { 'Code:': '{move}' }
read: ['(?<tries>\\d) tries', 'You are (?<hint>\\w+)', 'It was (?<code>\\d+)']
won: Open
lost: It was`;
  const source = `import random
code = random.randint(11, 19)
print("4 tries")
for _ in range(4):
    gap = abs(int(input("Code: ")) - code)
    print("Open" if gap == 0 else "You are hot" if gap == 1 else "You are cold")
    if gap == 0: break
else: print("It was", code)`;

  test.each([
    ["passes a right program", "", "", "pass"],
    ["fails one that shows half of the secret", '"It was", code', '"It was", code % 10', "fail"],
    ["doubts one that announces another option", "4 tries", "9 tries", "inconclusive"],
  ])("%s", async (_, right, wrong, verdict) => {
    expect((await checkScript(safe, dialogue, source.replace(right, wrong))).verdict).toBe(verdict);
  });
});

test.skipIf(lacksPython)(
  "piles that the opening shows as tallies are read one by one",
  async () => {
    const result = await checkScript(
      nim,
      `options: { last: wins }
move: { 'Go:': '{pile} {take}' }
read: 'Heap \\d:(?<piles>.*)'
won: 'Player (?<winner>\\d) wins'`,
      `import random
piles, player = [random.randint(1, 5) for _ in range(3)], 2
while any(piles):
    for at, pile in enumerate(piles): print(f"Heap {at + 1}:", "O" * pile)
    at, take = map(int, input("Go: ").split())
    piles[at - 1], player = piles[at - 1] - take, 3 - player
print(f"Player {player} wins")`,
    );
    expect(marksOf(result)).toEqual(["pass"]);
  },
);

test.skipIf(lacksPython)("a seed plays the same games, whichever process ends first", async () => {
  const dialogue = `move: { 'Go:': '{take}' }
options: { piles: [9], most: 3, last: wins }
won: 'Player (?<winner>\\d) wins'
again: { 'Again': y }`;
  const source = `import random, time
while True:
    left, player = 9, 2
    while left: left, player = left - int(input("Go: ")), 3 - player
    time.sleep(random.random() / 10)
    input(f"Player {player} wins. Again? ")`;
  const typedIn = async () => {
    const games = [];
    await checkScript(nim, dialogue, source, { games: 12, onGame: (game) => games.push(game) });
    return games.map((game) => game.match(/sent .*/g));
  };
  const first = await typedIn();
  expect(first.length).toBeGreaterThan(12);
  for (const _ of range(3)) expect(await typedIn()).toEqual(first);
});

test.skipIf(lacksPython)("a check that runs out of time names a longer limit", async () => {
  expect(marksOf(await student("higher.py").check({ seconds: 0.001 }))).toEqual([
    "inconclusive",
    expect.stringMatching(/0\.001 s ran out after \d+ games?\. Allow more seconds, such as 1, or/),
  ]);
});

test.skipIf(lacksPython)("a right last guess that loses is found, after any bad luck", async () => {
  // The program settles on its number as it goes, so that in its first 30 runs no last guess is right.
  const result = await checkScript(
    guessTheNumber,
    `options: { most: 1000, attempts: 3 }
move: { 'Guess:': '{guess}' }
read: ['(?<low>Higher)', '(?<high>Lower)', 'It was (?<secret>[0-9]+)']
won: 'That is it'
lost: 'No more'
refused: 'Out of range'`,
    `import os
with open(__file__ + ".runs", "a") as tally: tally.write("x")
runs = os.path.getsize(tally.name)
lucky = 3 if runs > 30 else 1 if runs % 3 == 0 else None
left = range(1, 1001)
for attempt in 1, 2, 3:
    while not 1 <= (guess := int(input("Guess: "))) <= 1000: print("Out of range")
    if attempt == lucky and guess in left:
        print("That is it" if attempt < 3 else f"No more. It was {guess}")
        break
    left = max([each for each in left if each < guess], [each for each in left if each > guess], key=len)
    print("Higher" if left[0] > guess else "Lower")
else: print("No more. It was", left[0])`,
    { games: 20 },
  );
  expect(marksOf(result)).toEqual(["fail", "last-attempt"]);
});

test.skipIf(lacksPython)("a word is read although no game in memory has drawn it", async () => {
  const words =
    "ant bee cat cow dog eel elk emu fox gnu hen jay owl pig ram rat yak ape bat cod".split(" ");
  const animal = defineStepGame({
    name: "animal",
    version: 1,
    options: z.object({}),
    setup: z.object({ word: z.string() }),
    move: z.string(),
    deal: (_, random) => ok({ word: random.pick(words) }),
    start: ({ word }) => ({ word, guess: "" }),
    step: ({ word }, guess) => ({ word, guess }),
    status: ({ word, guess }) =>
      guess ? { outcomes: [guess === word ? "won" : "lost"] } : { toMove: [0] },
    view: ({ word, guess }) => ({ word: guess ? word : null }),
    moves: () => words,
  });
  const result = await checkScript(
    animal,
    "move: { 'Animal:': '{move}' }\nread: 'was (?<word>\\w+)'\nwon: Yes\nlost: 'No,'",
    `import random
guess = input("Animal: ")
words = ${JSON.stringify(words)}
word = random.choice(words + [guess] * 20 * (guess in words))  # Luck is kind, so that some game is won.
print("Yes," if guess == word else "No,", "it was", word)`,
  );
  expect(marksOf(result)).toEqual(["pass"]);
});

test.skipIf(lacksPython)("a game with no trials is checked from its rules alone", async () => {
  const flags = ["--dialogue", "examples/dialogues/kayles.yaml", "--seed", String(SEED), "--json"];
  const run = async (file) =>
    JSON.parse(
      (await turnwise(["check", "examples/kayles.ts", ...flags, "--", PYTHON, file])).stdout,
    );
  const right = await run("examples/kayles.py");
  expect([right.verdict, rulesThat("held", right).toSorted()]).toEqual([
    "pass",
    ["bad-count", "basics", "end-of-input", "no-pin", "not-a-number"],
  ]);
  const source = readFileSync(join(ROOT, "examples/kayles.py"), "utf8");
  const cwd = folder({ "three.py": source.replace("(1, 2)", "(1, 2, 3)") });
  expect(marksOf(await run(join(cwd, "three.py")))).toEqual(["fail", "bad-count"]);
});
