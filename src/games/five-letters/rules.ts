import { accept, defineGame, err, ok, rejectOptions } from "turnwise";
import type { NonEmpty, Random, Rejection, Result, TypesOf } from "turnwise";
import { quote } from "turnwise/base";
import * as z from "zod";
import { WORDS } from "./words.js";

const options = z.object({
  attempts: z
    .union([z.int().min(1), z.literal("unlimited")])
    .default(6)
    .describe("how many guesses are allowed"),
  word: z.string().optional().describe("the word, which is otherwise drawn from the list"),
  dictionary: z.boolean().optional().describe("allow only guesses that are in the list"),
  malformed: z
    .enum(["free", "costs"])
    .default("free")
    .describe("whether an illegal guess is refused, or costs an attempt"),
});

const storedWord = z.string().regex(/^[a-z]{5}$/);
const setup = options.extend({ word: storedWord });
// An illegal guess is stored where it costs an attempt, so its length has a bound.
const move = z.object({ guess: z.string().max(200) });
const event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("Guessed"), guess: storedWord }),
  z.object({ type: z.literal("AttemptLost") }),
]);

type Setup = z.output<typeof setup>;
type Move = z.output<typeof move>;

/** Whether a letter is in its place, elsewhere in the word, or not in it. */
export type Mark = "correct" | "present" | "absent";

/** A guess in lower case, and the mark of each of its letters. */
export interface Guess {
  readonly guess: string;
  readonly marks: readonly Mark[];
}

/** A match so far. */
export interface State extends Readonly<Setup> {
  readonly guesses: readonly Guess[];
  /** The attempts that have been used, among them any that illegal guesses cost. */
  readonly used: number;
}

/** What the player knows. */
export interface View extends Pick<State, "guesses" | "used"> {
  /** The attempts that are left, where there is a limit. */
  readonly left?: number;
  /** Shown once the match is over. */
  readonly word?: string;
  /** Present where a guess must be in the list. */
  readonly dictionary?: true;
  /** Present where an illegal guess costs an attempt. */
  readonly malformed?: "costs";
}

/**
 * The marks of a guess, given both words in one case. A repeated letter is marked no more often than
 * the word has it: first where it is in place, and then from the left.
 */
export function marksFor(word: string, guess: string): Mark[] {
  const spare = word.split("").filter((letter, place) => letter !== guess[place]);
  return guess.split("").map((letter, place) => {
    if (letter === word[place]) return "correct";
    if (!spare.includes(letter)) return "absent";
    spare.splice(spare.indexOf(letter), 1);
    return "present";
  });
}

/** Whether this is five letters from a to z, in either case. */
export const isFiveLetters = (text: string): boolean => /^[a-z]{5}$/i.test(text);

/** Why a guess is illegal, if it is. `words` is the game's list. */
export function faultIn(
  { word, dictionary }: State,
  { guess }: Move,
  words: readonly string[] = WORDS,
): Rejection | undefined {
  if (Array.from(guess).length !== 5)
    return { code: "WrongLength", message: "A guess must have five letters." };
  if (!isFiveLetters(guess))
    return { code: "NotLetters", message: "A guess may have only the letters a to z." };
  const lower = guess.toLowerCase();
  if (dictionary && lower !== word && !words.includes(lower))
    return { code: "NotAWord", message: `${quote(lower)} is not in the word list.` };
  return undefined;
}

const isWon = ({ guesses, word }: State): boolean => guesses.at(-1)?.guess === word;

/** Whether the word has been found, or the attempts have run out. */
export const isOver = (state: State): boolean => isWon(state) || state.used === state.attempts;

/** The rules that depend on the list of words. */
export interface ListRules {
  readonly deal: (chosen: z.output<typeof options>, random: Random) => Result<Setup, Rejection>;
  readonly decide: (
    state: State,
    move: Move,
  ) => Result<NonEmpty<z.output<typeof event>>, Rejection>;
  readonly moves: () => readonly Move[];
}

/** Those rules for a list, whose words are in lower case. */
export function rulesOver(words: readonly string[]): ListRules {
  const guesses = words.map((guess) => ({ guess }));
  return {
    deal(chosen, random) {
      const word = chosen.word ?? random.pick(words);
      if (!isFiveLetters(word)) return rejectOptions("word must be five letters from a to z.");
      return ok({ ...chosen, word: word.toLowerCase() });
    },

    decide(state, { guess }) {
      const fault = faultIn(state, { guess }, words);
      if (fault === undefined) return accept({ type: "Guessed", guess: guess.toLowerCase() });
      return state.malformed === "costs" ? accept({ type: "AttemptLost" }) : err(fault);
    },

    moves: () => guesses,
  };
}

/** The rules of Five Letters, over the built-in list. */
export const rules = defineGame({
  name: "five-letters",
  version: 1,
  title: "Five Letters",
  summary: "Find the word. Each guess shows which letters are in place or elsewhere.",
  options,
  move,
  event,
  setup,
  ...rulesOver(WORDS),

  start: (dealt): State => ({ ...dealt, guesses: [], used: 0 }),

  evolve(state, happened): State {
    const used = state.used + 1;
    if (happened.type === "AttemptLost") return { ...state, used };
    const { guess } = happened;
    const guesses = [...state.guesses, { guess, marks: marksFor(state.word, guess) }];
    return { ...state, used, guesses };
  },

  status: (state) =>
    isOver(state) ? { outcomes: [isWon(state) ? "won" : "lost"] } : { toMove: [0] },

  view(state): View {
    const { guesses, used, attempts, word, dictionary, malformed } = state;
    return {
      guesses,
      used,
      ...(attempts !== "unlimited" && { left: attempts - used }),
      ...(isOver(state) && { word }),
      ...(dictionary && { dictionary }),
      ...(malformed === "costs" && { malformed }),
    };
  },
});

/** The types that Five Letters works with. */
export type FiveLettersTypes = TypesOf<typeof rules>;
