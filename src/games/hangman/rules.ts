import { defineGame, type Game, ok, rejectOptions } from "turnwise";
import { checked, quote, take } from "turnwise/base";
import * as z from "zod";
import { inLanguage, type Language, languageOf, OWN_LETTERS } from "./language.js";
import { faultInWord, isOtherLetter, keyOf, lowerCase } from "./letters.js";
import {
  decide,
  evolve,
  guessEvent,
  type HangmanView,
  outcomeOf,
  repeats,
  type State,
  viewOf,
} from "./state.js";
import type { WordList } from "./word-list.js";

export const ALPHABET: readonly string[] = "abcdefghijklmnopqrstuvwxyz".split("");

/** More lives than any match can use. It stands for no limit, since JSON has no infinity. */
const ENDLESS = 1_000_000_000;

const language = z.enum(["tr"]).describe("tr for Turkish, where I is the capital of ı");
const input = z.object({
  word: z
    .string()
    .optional()
    .meta({ description: "the word to find; without it, one is drawn", placeholder: "word" }),
  lives: z
    .union([z.int(), z.literal("unlimited")])
    .default(5)
    .describe("how many misses end the game"),
  repeats: repeats.default("judged").describe("what a repeated letter does"),
  malformed: z
    .enum(["free", "costs"])
    .default("free")
    .describe("whether anything but one character costs a life"),
  symbols: z
    .enum(["guessed", "shown"])
    .default("guessed")
    .describe("whether digits and punctuation are guessed, or shown from the start"),
  otherLetters: z
    .enum(["secret", "announced"])
    .default("secret")
    .describe("whether the player is told of a letter outside a to z"),
  language: language.optional(),
  unlimited: z
    .boolean()
    .optional()
    .meta({ flag: [], description: 'the same as lives "unlimited"' }),
});
const options = input.transform(settle);
const terms = z.object({
  word: z.string(),
  lives: z.int(),
  repeats,
  language: language.optional(),
  unlimited: z.literal(true).optional(),
  malformed: z.literal("costs").optional(),
  symbols: z.literal("shown").optional(),
  otherLetters: z.literal("announced").optional(),
});
const setup = checked(terms, faultIn);
const move = z.object({ letter: z.string() });

/** The types that Hangman works with. */
export interface HangmanTypes {
  input: z.input<typeof options>;
  options: z.output<typeof options>;
  setup: z.output<typeof setup>;
  state: State;
  move: z.output<typeof move>;
  event: z.output<typeof guessEvent>;
  view: HangmanView;
}

/** With no list to draw from. `dealFrom` gives them one. */
export const rules: Game<HangmanTypes> = defineGame({
  name: "hangman",
  version: 1,
  title: "Hangman",
  summary: "Find the hidden word a letter at a time. Each miss costs one of your moves.",
  options,
  move,
  event: guessEvent,
  setup,
  deal: dealFrom(() => []),

  start: (dealt): State => ({
    word: inLanguage(dealt.word, dealt.language),
    guessesLeft: dealt.lives,
    guessed: [],
    repeats: dealt.repeats,
    ...languageOf(dealt),
    ...(dealt.unlimited && { misses: 0 }),
    ...(dealt.malformed && { malformed: dealt.malformed }),
    ...(dealt.symbols && { symbols: dealt.symbols }),
    ...(dealt.otherLetters && { otherLetters: dealt.otherLetters }),
  }),

  decide: (state, { letter }) => decide(state, letter),

  evolve,

  status(state) {
    const outcome = outcomeOf(state);
    return outcome === undefined ? { toMove: [0] } : { outcomes: [outcome] };
  },

  view: viewOf,

  moves: (view) => untried(view).map((letter) => ({ letter })),
});

/** The options of a game whose matches are all in one language. */
export function optionsIn(usual: Language): Game<HangmanTypes>["options"] {
  return input.extend({ language: language.default(usual) }).transform(settle);
}

/** Makes `lives` a number, and keeps only the house rules in force. What comes out is valid input. */
function settle({
  word,
  lives,
  malformed,
  symbols,
  otherLetters,
  ...given
}: z.output<typeof input>): Omit<z.output<typeof terms>, "word"> & { word?: string } {
  const unlimited = lives === "unlimited" || given.unlimited === true;
  return {
    ...(word !== undefined && { word }),
    lives: unlimited ? ENDLESS : lives,
    repeats: given.repeats,
    ...languageOf(given),
    ...(unlimited && { unlimited }),
    ...(malformed === "costs" && { malformed }),
    ...(symbols === "shown" && { symbols }),
    ...(otherLetters === "announced" && { otherLetters }),
  };
}

export function dealFrom(list: WordList): Game<HangmanTypes>["deal"] {
  return (chosen, random) => {
    const words = list(chosen.language);
    if (chosen.word === undefined && words.length === 0) {
      return rejectOptions("A word must be given, as there is no list to draw one from.");
    }
    const dealt = {
      word: chosen.word ?? random.pick(words),
      lives: chosen.lives,
      repeats: chosen.repeats,
      ...languageOf(chosen),
      ...(chosen.unlimited && { unlimited: chosen.unlimited }),
      ...(chosen.malformed && { malformed: chosen.malformed }),
      ...(chosen.symbols && { symbols: chosen.symbols }),
      ...(chosen.otherLetters && { otherLetters: chosen.otherLetters }),
    };
    const fault = faultIn(dealt);
    return fault === undefined ? ok(dealt) : rejectOptions(fault);
  };
}

function faultIn({ word, lives }: { word: string; lives: number }): string | undefined {
  if (lives < 1) return `lives must be 1 or more, not ${lives}.`;
  const fault = faultInWord(word);
  return fault && `The word ${quote(word)} ${fault}.`;
}

/** What is left of the alphabet. A word that outlasts it is in another script, so its letters follow. */
export function untried(position: Pick<HangmanView, "guessed" | "language">): string[] {
  const tried = new Set(position.guessed.map(keyOf));
  const own = position.language === undefined ? [] : OWN_LETTERS[position.language];
  const latin = [...ALPHABET, ...own].filter((letter) => !tried.has(letter));
  return latin.length > 0 ? latin : untriedOthers(position);
}

/** The first few letters outside the alphabet that have not been tried. */
export function untriedOthers(position: Pick<HangmanView, "guessed" | "language">): string[] {
  return take(othersLeft(position), ALPHABET.length);
}

function* othersLeft(position: Pick<HangmanView, "guessed" | "language">): Iterable<string> {
  const tried = new Set(position.guessed.map(keyOf));
  for (let codePoint = "ß".codePointAt(0)!; codePoint <= 0x10ffff; codePoint++) {
    const letter = String.fromCodePoint(codePoint);
    if (tried.has(keyOf(letter)) || !isOtherLetter(letter, position)) continue;
    if (/\p{L}/u.test(letter) && lowerCase(letter) === letter) yield letter;
  }
}
