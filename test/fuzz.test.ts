// Whatever a parser is given, it gives a value that can be used, or a sentence.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opened } from "../src/base/word-list/read-words.js";
import { hangman } from "../src/games/hangman/index.js";
import { wordsIn } from "../src/games/hangman/word-list.js";
import { jugs } from "../src/games/jugs/index.js";
import { mastermind } from "../src/games/mastermind/index.js";
import { applyMove, parseRecord, restoreRecord, startMatch } from "../src/index.js";
import { lineSplitter } from "../src/programs/line-splitter.js";
import { parsePlayerAnswer } from "../src/programs/player.js";
import { parseAnswer } from "../src/programs/protocol.js";
import { decode } from "../src/terminal/text-file.js";
import { ROOT } from "./support/cli.js";
import { effort } from "./support/effort.js";

const numRuns = effort(200, 2000);
const forAll = (arbitrary, check) =>
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { numRuns },
  );

/** What only an accident inside the parser would say. */
const ACCIDENT =
  /Cannot read|is not a function|not iterable|call stack|Invalid (array|string) length|\[object /;
function expectClear(message) {
  expect(message).toMatch(/\w.*\s/s);
  expect(message).not.toMatch(ACCIDENT);
}

const pieces = (...among) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...among), weight: 4 },
        fc.string({ unit: "binary", maxLength: 2 }),
      ),
    )
    .map((all) => all.join(""));

const DEEP = "deeper than any stack";
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 5 }),
  fc.constantFrom(
    undefined,
    null,
    "",
    "__proto__",
    "constructor",
    "Red",
    "\ud800",
    0.5,
    2 ** 53,
    [],
    {},
    DEEP,
  ),
);

/** The JSON of a good value, with one part of it, at any depth, replaced or taken out. */
const damaged = (good) =>
  fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), oddValue).map(([path, odd]) => {
    function replace(value, [step, ...rest]) {
      const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
      if (step === undefined || keys.length === 0) return odd;
      const key = keys[step % keys.length];
      return Object.assign(structuredClone(value), { [key]: replace(value[key], rest) });
    }
    return JSON.stringify(replace(good, path)).replace(
      `"${DEEP}"`,
      "[".repeat(20_000) + "]".repeat(20_000),
    );
  });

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

describe.each([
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
])("$name", (game, options, move) => {
  const { value: match } = startMatch(game, options);

  function expectUsable(result) {
    if (!result.ok) return expectClear(result.error.message);
    const view = game.view(result.value.state, 0);
    expect(game.text.render(view, 0)).toBeTruthy();
  }

  test("options and moves are taken or refused", () => {
    forAll(damaged(options), (json) => expectUsable(startMatch(game, JSON.parse(json))));
    forAll(damaged(move), (json) => expectUsable(applyMove(game, match, 0, JSON.parse(json))));
  });

  test("a typed line is read or refused", () => {
    forAll(
      pieces("0", "1", "9".repeat(30), "-", "#", ">", "to", " ", ",", "r", "B", "red", "Rose"),
      (line) => {
        const parsed = game.text.parse(line.trim(), game.view(match.state, 0), 0);
        if (parsed.ok) expectUsable(applyMove(game, match, 0, parsed.value));
        else expectClear(parsed.error);
      },
    );
  });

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
      expectUsable(restored.ok ? { ok: true, value: restored.value.match } : restored);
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
