import type { Trials } from "turnwise";
import { mostlySmall, range, smallerThan } from "turnwise/base";
import { inLanguage } from "./language.js";
import { asLetter, isShown, type LetterRules, lettersOf, lowerCase } from "./letters.js";
import { referee } from "./referee.js";
import { ALPHABET, type HangmanTypes } from "./rules.js";
import { has, repeats } from "./state.js";
import { BUILT_IN_WORDS } from "./words.js";

const hasCapitals = (text: string): boolean => text !== text.toLowerCase();
const hasAccents = (text: string): boolean => /[^ -~]/.test(text);
const SYMBOLS = "0123456789.?*+()[]^$|\\_!#%&,/:;<=>@~".split("");
const isSymbol = (letter: string): boolean => SYMBOLS.includes(letter);
const guesses = (letters: readonly string[]): { letter: string }[] =>
  letters.map((letter) => ({ letter }));
const hiddenIn = (state: LetterRules & { word: string }): string[] =>
  [...new Set(lettersOf(state.word))].filter((letter) => !isShown(letter, state));

const AWKWARD_WORDS = [
  ["loot", "harm", "banana", "mississippi", "level", "zzz", "quiz"],
  [
    "abcdefghijklmnopqrstuvwxyz",
    "pneumonoultramicroscopicsilicovolcanoconiosis",
    `${"a".repeat(99)}b`,
    "r2d2",
    "c++",
  ],
  ["x-ray", "ice cream", "o'clock", "jack-in-the-box", "'tis"],
  ["Capricorn", "NASA", "bär", "café", "ba\u0308r", "straße", "ёжик", "Ärger"],
].flat();

export const trials: Trials<HangmanTypes> = {
  groups: [
    {
      name: "repeated-guesses",
      summary: "a letter may be guessed again",
      inMove: ({ guessed, language }, { letter }) =>
        has(guessed, lowerCase(inLanguage(letter, language))),
    },
    {
      name: "not-one-letter",
      summary: "anything but one character is illegal",
      inMove: (state, { letter }) => asLetter(letter, state) === undefined,
    },
    {
      name: "symbols",
      summary: "a digit or a symbol is a character like any other",
      inSetup: ({ word, symbols }) => !symbols && lettersOf(word).some(isSymbol),
      inMove: ({ symbols }, { letter }) => !symbols && isSymbol(letter),
    },
    {
      name: "punctuation",
      summary: "spaces, hyphens and apostrophes are shown from the start, and cannot be guessed",
      inSetup: (setup) => lettersOf(setup.word).some((letter) => isShown(letter, setup)),
      inMove: (_, { letter }) => isShown(letter),
    },
    {
      name: "large-numbers",
      summary: "a word may have over 20 letters, and a player over 20 lives",
      inSetup: ({ word, lives, unlimited }) => word.length > 20 || (lives > 20 && !unlimited),
    },
    {
      name: "capitals",
      summary: "case never matters",
      optional: true,
      inSetup: ({ word }) => hasCapitals(word),
      inMove: (_, { letter }) => hasCapitals(letter),
    },
    {
      name: "accents",
      summary: "a letter outside a-z is one character, composed or not",
      optional: true,
      inSetup: ({ word }) => hasAccents(word),
      inMove: (_, { letter }) => hasAccents(letter),
    },
    {
      name: "repeats",
      summary: 'the modes "free" and "miss" of the option repeats',
      optional: true,
      inSetup: (setup) => setup.repeats !== "judged",
    },
  ],

  setups: [
    { word: "a", lives: 1 },
    { word: "ab", lives: 1 },
    { word: "aba", lives: 1 },
    { word: "a-z", lives: 1 },
    { word: "Aa", lives: 1 },
    { word: "äa", lives: 1 },
    { word: "to", lives: 2 },
    { word: "to", lives: 2, repeats: "free" },
    { word: "to", lives: 2, repeats: "miss" },
    { word: "loot" },
    { word: "wristwatch" },
  ],

  drawSetup: (random) => ({
    word: random.pick(random.pick([AWKWARD_WORDS, BUILT_IN_WORDS])),
    lives: random.int(3) === 0 ? 5 : mostlySmall(random, 1, 8, 300),
    repeats: random.pick(["judged", ...repeats.options] as const),
  }),

  probes(state) {
    const { word, guessed } = state;
    const hidden = hiddenIn(state);
    const first = hidden[0]!;
    const spellings = hidden.flatMap((letter) => [letter.toUpperCase(), letter.normalize("NFD")]);
    const notOne = ["", first + first, `${first} `, "qz", lowerCase(word), " ", "-", "'"];
    return guesses([
      ...hidden,
      ...guessed,
      ...notOne,
      "7",
      "Q",
      "ä",
      ...spellings.filter((spelt) => asLetter(spelt) !== undefined),
    ]);
  },

  drawProbe(state, random) {
    const [letter, other] = [random.pick(hiddenIn(state)), random.pick(ALPHABET)];
    const notOne = [` ${letter}`, letter + other, other + other, "quit", "help"];
    const kinds = [SYMBOLS, notOne, [other.toUpperCase()], [...state.guessed, letter]];
    return { letter: random.pick(random.pick(kinds)) };
  },

  repertoire: (state, random) =>
    guesses([...hiddenIn(state), ...random.shuffle(ALPHABET).slice(0, random.pick([1, 3, 8, 26]))]),

  *simpler({ options, moves }) {
    const letters = lettersOf(options.word);
    for (const gone of new Set(letters)) {
      const word = letters.filter((letter) => letter !== gone).join("");
      yield { options: { ...options, word }, moves: moves.filter(({ letter }) => letter !== gone) };
    }
    // By code point and not by letter, so that capitals and decomposed accents stay as they are.
    const points = Array.from(options.word);
    for (const index of points.keys()) {
      yield { options: { ...options, word: points.toSpliced(index, 1).join("") }, moves };
    }
    if (options.unlimited) return;
    for (const lives of smallerThan(options.lives, 1))
      yield { options: { ...options, lives }, moves };
    for (const index of range(moves.length)) {
      yield { options: { ...options, lives: options.lives - 1 }, moves: moves.toSpliced(index, 1) };
    }
  },

  secretFields: ["word"],

  referee,

  // The rules leave open whether the revealed word keeps its capitals.
  normalise: (view) =>
    typeof view.word === "string" ? { ...view, word: lowerCase(view.word) } : view,
};
