import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opened } from "../../src/base/word-list/read-words.js";
import { fiveLetters } from "../../src/games/five-letters/index.js";
import { fourInARow } from "../../src/games/four-in-a-row/index.js";
import { guessTheNumber } from "../../src/games/guess-the-number/index.js";
import { hangman } from "../../src/games/hangman/index.js";
import { wordsIn } from "../../src/games/hangman/word-list.js";
import { jugs } from "../../src/games/jugs/index.js";
import { mastermind } from "../../src/games/mastermind/index.js";
import { nim } from "../../src/games/nim/index.js";
import { ticTacToe } from "../../src/games/tic-tac-toe/index.js";
import { applyMove, parseRecord, restoreRecord, startMatch } from "../../src/index.js";
import { lineSplitter } from "../../src/programs/line-splitter.js";
import { parsePlayerAnswer } from "../../src/programs/player.js";
import { parseAnswer } from "../../src/programs/protocol.js";
import { decode } from "../../src/terminal/text-file.js";
import { ROOT } from "../support/cli.js";
import { damaged, expectClear, forAll, pieces } from "./fuzzing.js";

test("a word file gives only words that can be played", () => {
  const text = pieces(
    "cat",
    "É",
    "e\u0301",
    "İ",
    "ς",
    "_",
    '"',
    "'",
    ",",
    ";",
    "\t",
    " ",
    "\r",
    "\n",
    "#",
    "\ufeff",
    "x".repeat(99),
  );
  const bytes = fc.oneof(
    fc.uint8Array().map((each) => Buffer.from(each)),
    fc
      .tuple(text, fc.constantFrom("utf8", "latin1", "utf16le"))
      .map(([each, encoding]) => Buffer.from(each, encoding)),
  );
  forAll(bytes, (file) => {
    const { value: words = [], error } = wordsIn(
      opened({
        name: "list",
        text: decode(file),
        warn: expectClear,
      }),
    );
    expect(words.filter((word) => !startMatch(hangman, { word }).ok)).toEqual([]);
    if (error) expectClear(error);
  });
});

const CLASSICS = [
  [
    jugs,
    {
      jugs: [
        { capacity: 3, amount: 3 },
        { capacity: 1, amount: 0 },
      ],
      goal: { jug: 0, amount: 1 },
    },
    { from: 0, to: 1 },
  ],
  [hangman, { word: "cat", lives: 2, repeats: "free" }, { letter: "a" }],
  [
    mastermind,
    {
      secret: ["Red", "Blue"],
      availablePegs: ["Red", "Blue", "Rose"],
      totalAttempts: 3,
      distinct: true,
    },
    { guess: ["Blue", "Red"] },
  ],
];

const COSTS = { malformed: "costs" };
const OTHERS = [
  [
    jugs,
    { jugs: [{ capacity: 3 }, { capacity: 5 }], goal: [0, 4], tap: true, drain: true },
    { from: -1, to: 1 },
  ],
  [
    hangman,
    { word: "ışık 2", lives: "unlimited", language: "tr", symbols: "shown", ...COSTS },
    { letter: "I" },
  ],
  [
    mastermind,
    { length: 2, availablePegs: ["0", "1", "2"], leadingZero: false, distinct: "secret", ...COSTS },
    { guess: ["1", "0"] },
  ],
  [fourInARow, { width: 4, height: 5, first: "X", ...COSTS }, { column: 1 }],
  [ticTacToe, { first: "X", ...COSTS }, 5],
  [
    nim,
    { piles: [3, 4], most: "half", last: "wins", stopsAtOne: true, ...COSTS },
    { pile: 1, take: 1 },
  ],
  [guessTheNumber, { least: -1, most: 4, attempts: 2, secret: 3, ...COSTS }, { guess: 1 }],
  [fiveLetters, { word: "crane", attempts: 2, dictionary: true, ...COSTS }, { guess: "about" }],
];

function expectUsable(game, result) {
  if (!result.ok) return expectClear(result.error.message);
  expect(game.text.render(game.view(result.value.state, 0), 0)).toBeTruthy();
}

describe.each([...CLASSICS, ...OTHERS])("$name %#", (game, options, move) => {
  const { value: match } = startMatch(game, options, { seed: 1 });

  test("options and moves are taken or refused", () => {
    forAll(damaged(options), (json) => expectUsable(game, startMatch(game, JSON.parse(json))));
    forAll(damaged(move), (json) =>
      expectUsable(game, applyMove(game, match, 0, JSON.parse(json))),
    );
  });

  test("a typed line is read or refused", () => {
    forAll(
      pieces(
        "0",
        "1",
        "9".repeat(30),
        "-",
        "#",
        ">",
        "to",
        " ",
        ",",
        "r",
        "B",
        "red",
        "Rose",
        "fill",
        "e",
        "crane",
      ),
      (line) => {
        const parsed = game.text.parse(line.trim(), game.view(match.state, 0), 0);
        if (parsed.ok) expectUsable(game, applyMove(game, match, 0, parsed.value));
        else expectClear(parsed.error);
      },
    );
  });
});

describe.each(CLASSICS)("$name", (game) => {
  test("a save file loads or names its line", () => {
    const text = readFileSync(join(ROOT, `test/fixtures/format-1/${game.name}.jsonl`), "utf8");
    const lines = text.trim().split("\n");
    // Without its sum, damage gets as far as the rules.
    const edits = lines.flatMap((line, index) =>
      [JSON.parse(line), { ...JSON.parse(line), sum: undefined }].map((fields) =>
        damaged(fields).map((edited) => lines.with(index, edited).join("\n")),
      ),
    );
    forAll(fc.oneof(...edits), (edited) => {
      const parsed = parseRecord(edited);
      const restored = parsed.ok ? restoreRecord(game, parsed.value) : parsed;
      expectUsable(game, restored.ok ? { ok: true, value: restored.value.match } : restored);
      expect(restored.error?.line ?? 1).toBeLessThanOrEqual(lines.length);
    });
  });
});

test.each([
  [{ type: "typed", text: "0 1" }, parsePlayerAnswer],
  [{ type: "move", move: { from: 0 } }, parsePlayerAnswer],
  [{ type: "step", view: { jugs: [] }, rejected: "SameJug" }, parseAnswer],
  [{ type: "done", outcome: "won", view: {} }, parseAnswer],
])("a protocol line like %j is read or refused", (message, parse) => {
  forAll(fc.oneof(damaged(message), pieces("{", "}", '"type"', ":", '"step"', ",")), (line) => {
    const parsed = parse(line);
    if (!parsed.ok) return expectClear(parsed.error);
    expect(parsed.value.type).toBe(JSON.parse(line).type);
  });
});

test("protocol lines are the same however the pipe cuts them", () => {
  forAll(fc.array(pieces("{}", "\n", "\r\n", "\u2028", " ")), (cut) => {
    const splitter = lineSplitter();
    expect(cut.flatMap((piece) => splitter.push(piece))).toEqual(lineSplitter().push(cut.join("")));
  });
});
