import { defineGame, type Game, ok, rejectOptions } from "turnwise";
import { checked, quote, take } from "turnwise/base";
import * as z from "zod";
import { faultInWord, keyOf, lowerCase } from "./letters.js";
import {
  decide,
  evolve,
  type GuessedChars,
  guessEvent,
  type HangmanView,
  type HiddenWord,
  outcomeOf,
  repeats,
  type State,
  viewOf,
} from "./state.js";

export const ALPHABET: readonly string[] = "abcdefghijklmnopqrstuvwxyz".split("");

const options = z.object({
  word: z
    .string()
    .optional()
    .meta({ description: "the word to find; without it, one is drawn", placeholder: "word" }),
  lives: z.int().default(5).describe("how many misses end the game"),
  repeats: repeats.default("judged").describe("what a repeated letter does"),
});
const setup = checked(z.object({ word: z.string(), lives: z.int(), repeats }), faultIn);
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
  deal: dealFrom([]),

  start: (dealt): State => ({
    word: dealt.word,
    guessesLeft: dealt.lives,
    guessed: [],
    repeats: dealt.repeats,
  }),

  decide: (state, { letter }) => decide(state, letter),

  evolve,

  status(state) {
    const outcome = outcomeOf(state);
    return outcome === undefined ? { toMove: [0] } : { outcomes: [outcome] };
  },

  view: viewOf,

  moves: ({ guessed }) => untried(guessed).map((letter) => ({ letter })),
});

export function dealFrom(words: readonly HiddenWord[]): Game<HangmanTypes>["deal"] {
  return (chosen, random) => {
    if (chosen.word === undefined && words.length === 0) {
      return rejectOptions("A word must be given, as there is no list to draw one from.");
    }
    const dealt = {
      word: chosen.word ?? random.pick(words),
      lives: chosen.lives,
      repeats: chosen.repeats,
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

/** What is left of a to z. A word that outlasts those is in another script, so its letters follow. */
export function untried(guessed: GuessedChars): string[] {
  const tried = new Set(guessed.map(keyOf));
  const latin = ALPHABET.filter((letter) => !tried.has(letter));
  return latin.length > 0 ? latin : take(otherLetters(tried), ALPHABET.length);
}

function* otherLetters(tried: ReadonlySet<string>): Iterable<string> {
  for (let codePoint = "ß".codePointAt(0)!; codePoint <= 0x10ffff; codePoint++) {
    const letter = String.fromCodePoint(codePoint);
    if (!tried.has(keyOf(letter)) && /\p{L}/u.test(letter) && lowerCase(letter) === letter)
      yield letter;
  }
}
