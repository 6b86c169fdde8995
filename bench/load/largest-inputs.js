// The largest and the most awkward inputs that the API allows, for each built-in game. Each case
// is [what it is, the input, the status that it must get].
import { range } from "../range.js";
import { ENDLESS, pourAt } from "./jugs.js";

/** A body has up to 64 KiB, and this leaves room for what surrounds an input. */
const BYTES = 65_000;
const LONGEST_MATCH = 50_000;
const LARGEST = Number.MAX_SAFE_INTEGER;

const fitting = (text) => Math.floor(BYTES / Buffer.byteLength(text));
const longText = (piece) => piece.repeat(fitting(piece));
const longList = (item) => range(fitting(`${JSON.stringify(item)},`)).map(() => item);
const manyKeys = Object.fromEntries(range(8000).map((index) => [index.toString(36), 0]));
const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

/** Accents in the wrong order, which normalising must sort. */
const accents = (count) => "\u0301".repeat(count / 2) + "\u0316".repeat(count / 2);
/** Chinese characters take three bytes each, and have no case. */
const ideograph = (index) => String.fromCodePoint(0x4e00 + index);

/**
 * Whole bodies, which are refused before any game sees them.
 * @type {[string, object, number][]}
 */
export const BODIES = [
  ["8,000 unknown fields", manyKeys, 400],
  ["one huge field", { [longText("x")]: 0 }, 400],
  ["32,000 seats that are numbers", { seats: longList(0) }, 400],
  ["21,000 empty seats", { seats: longList({}) }, 400],
  ["3,800 seats with a stray field", { seats: longList({ bot: "", x: 0 }) }, 400],
  ["a huge name", { name: longText("é") }, 400],
];

const ANY_OPTIONS = [
  ["8,000 unknown options", manyKeys, 422],
  ["one huge option", { [longText("x")]: 0 }, 422],
  ["options that are 21,000 lists", longList([]), 422],
  ["options that are 1,000 deep lists", longList(nested(30)), 422],
];

const anyMoves = (field) => [
  ["8,000 unknown fields", { move: manyKeys }, 400],
  ["1,000 deep lists", { move: { [field]: longList(nested(29)) } }, 400],
  ["65,000 letters", { text: longText("z") }, 422],
  ["65,000 digits", { text: longText("1") }, 422],
  ["65,000 commas", { text: longText(",") }, 422],
  ["32,000 words", { text: longText("r ") }, 422],
  ["65,000 spaces between digits", { text: `1${longText(" ")}1x` }, 422],
  ["32,000 accents", { text: `r${accents(32_000)}` }, 422],
  ["10,000 control codes", { text: "\0".repeat(10_000) }, 422],
];

const widest = (name) => ({
  availablePegs: range(36).map(name),
  length: 16,
  totalAttempts: 1000,
});
export const cyrillic = widest((peg) => "ж".repeat(98) + (peg + 10));
const accented = widest((peg) => ideograph(peg) + accents(98));
const chinese = widest((peg) => ideograph(peg).repeat(100));
/** Different codes, none of which is the secret of `lastPegOnly`. */
const codeAt = (version) =>
  range(16).map((place) => chinese.availablePegs[(version * (place + 1)) % (35 - place)]);
const lastPegOnly = { ...chinese, secret: range(16).map(() => chinese.availablePegs[35]) };

const hundredJugs = {
  jugs: range(100).map((jug) => ({ capacity: LARGEST - jug, amount: 2 ** 52 + jug ** 3 })),
  goal: { jug: 0, amount: 1 },
};

/** Each is one letter, of the 32 code units that a letter may have. */
const heavyLetter = (index) =>
  ideograph(index % 20_000) +
  "\u20d0".repeat(30) +
  String.fromCodePoint((0x20d1 + index / 20_000) | 0);
const heavyWord = { word: range(100).map(heavyLetter).join(""), lives: LARGEST };
/** All of a to z, then all of the word but its first letter, and then ever new misses. */
const letterAt = (version) =>
  version < 26 ? (version + 10).toString(36) : heavyLetter(version - 25);

/** The columns of a drawn game on 9 by 9. */
const FULL_GRID =
  "864777644289795668632287183484154658331483917835493325535514561699227267179992211";

/**
 * `options` are sent to start a match, and each of `moves` is sent to a new match of each of
 * `tables`. `played` are the largest positions: so many of the moves that `moveAt` gives, and then
 * the `last` one, which ends the match if `ends`.
 */
export const GAMES = [
  {
    game: "mastermind",
    options: [
      ...ANY_OPTIONS,
      ["32,000 pegs that are numbers", { availablePegs: longList(0) }, 422],
      ["21,000 pegs", { availablePegs: longList("") }, 422],
      ["a secret of 21,000 pegs", { secret: longList("") }, 422],
      ["a huge peg", { availablePegs: [accents(32_000)] }, 422],
      [
        "a huge stranger in the secret",
        { ...cyrillic, length: 1, secret: ["z".repeat(55_000)] },
        422,
      ],
      ["the largest length", { length: LARGEST }, 422],
      ["16 × 36", lastPegOnly, 201],
    ],
    tables: [
      ["the defaults", {}],
      ["36 pegs that start alike", cyrillic],
      ["36 pegs full of accents", accented],
    ],
    moves: [
      ...anyMoves("guess"),
      ["65,000 initials", { text: longText("r") }, 422],
      ["an ambiguous prefix", { text: longText("ж ") }, 422],
      ["300 whole names", { text: longText(`${accented.availablePegs[35]},`) }, 422],
      ["32,000 pegs that are numbers", { move: { guess: longList(0) } }, 400],
      ["21,000 pegs", { move: { guess: longList("") } }, 422],
    ],
    played: [
      {
        name: "1,000 guesses at 16 × 36",
        options: lastPegOnly,
        moves: 999,
        moveAt: (version) => ({ guess: codeAt(version) }),
        last: { text: codeAt(999).join(" ") },
        ends: true,
      },
    ],
  },
  {
    game: "jugs",
    options: [
      ...ANY_OPTIONS,
      ["32,000 jugs that are numbers", { jugs: longList(0) }, 422],
      ["21,000 empty jugs", { jugs: longList({}) }, 422],
      ["2,500 jugs", { jugs: longList({ capacity: 1, amount: 1 }) }, 422],
      ["1,900 jugs of unsafe sizes", { jugs: longList({ capacity: 1e99, amount: 1e99 }) }, 422],
      ["a huge difficulty", { difficulty: longText("x") }, 422],
      ["a hard puzzle", { difficulty: "hard" }, 201],
      ["100 huge jugs", hundredJugs, 201],
    ],
    tables: [["100 huge jugs", hundredJugs]],
    moves: [
      ...anyMoves("from"),
      ["two huge numbers", { text: `${"9".repeat(32_000)} ${"9".repeat(32_000)}` }, 422],
      ["a pour with 65,000 spaces", { text: `1${longText(" ")}0` }, 200],
      ["a pour with 8,000 unknown fields", { move: { ...manyKeys, from: 1, to: 0 } }, 200],
    ],
    played: [
      {
        name: "50,000 pours",
        options: {
          jugs: [...ENDLESS.jugs, { capacity: 1, amount: 0 }],
          goal: { jug: 2, amount: 1 },
        },
        moves: LONGEST_MATCH - 1,
        moveAt: pourAt,
        last: { move: { from: 1, to: 2 } },
        ends: true,
      },
      {
        name: "50,000 pours among 100 huge jugs",
        options: hundredJugs,
        moves: LONGEST_MATCH - 1,
        moveAt: (version) => ({ from: version % 100, to: (version + 1) % 100 }),
        last: { move: { from: 1, to: 2 } },
        ends: false,
      },
    ],
  },
  {
    game: "hangman",
    options: [
      ...ANY_OPTIONS,
      ["a word of 65,000 letters", { word: longText("a") }, 422],
      ["a word of 32,000 accents", { word: `a${accents(32_000)}` }, 422],
      ["a word of 3,200 Cyrillic letters", { word: "ж".repeat(3200) }, 422],
      ["a letter with 3,198 accents", { word: `a${accents(3198)}` }, 201],
      ["100 heavy letters", heavyWord, 201],
    ],
    tables: [
      ["a letter with 3,198 accents", { word: `a${accents(3198)}` }],
      ["100 heavy letters", heavyWord],
    ],
    moves: [
      ...anyMoves("letter"),
      ["a huge letter", { move: { letter: `a${accents(32_000)}` } }, 422],
      ["a heavy letter", { text: heavyLetter(1) }, 200],
    ],
    played: [
      {
        name: "50,000 different letters",
        options: heavyWord,
        moves: LONGEST_MATCH - 1,
        moveAt: (version) => ({ letter: letterAt(version) }),
        // Each move copies the list of earlier letters, so asking the rules would be slow.
        eventAt: (version) => ({
          type: version >= 26 && version < 125 ? "Hit" : "Miss",
          letter: letterAt(version),
        }),
        last: { text: heavyLetter(0) },
        ends: true,
      },
    ],
  },
  {
    game: "four-in-a-row",
    options: [
      ...ANY_OPTIONS,
      ["a width of 32,000 numbers", { width: longList(0) }, 422],
      ["the largest width", { width: LARGEST }, 422],
      ["9 × 9", { width: 9, height: 9 }, 201],
    ],
    tables: [["9 × 9", { width: 9, height: 9 }]],
    moves: [...anyMoves("column"), ["the largest column", { move: { column: LARGEST } }, 422]],
    played: [
      {
        name: "a full grid of 9 × 9",
        options: { width: 9, height: 9 },
        moves: 80,
        moveAt: (version) => ({ column: Number(FULL_GRID[version]) }),
        last: { text: FULL_GRID[80] },
        ends: true,
      },
    ],
  },
];
