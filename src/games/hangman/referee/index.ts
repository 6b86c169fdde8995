import { err, ok, type Random, type Result, seededRandom } from "turnwise";
import { range } from "turnwise/base";
import { LAST_ATTEMPT } from "../../../check/dialogue/attempt-limit.js";
import {
  BASIC_RULE,
  type Objection,
  type Referee,
  type Refereeing,
  type Scenario,
} from "../../../core/referee.js";
import { dealFrom, type HangmanTypes } from "../rules.js";
import { BUILT_IN_WORDS } from "../words.js";
import { judge } from "./judge.js";
import { type HangmanTerms, options, RULE, spelling, type HangmanTable } from "./table.js";
import { livesLost, nextGuess, type Tactic, TACTICS } from "./tactics.js";
import { lettersIn, oddityOf, readTurn, SIGNS, type HangmanTurn } from "./turn.js";

type Move = HangmanTypes["move"];

const ENGLISH_BY_FREQUENCY = "eariotnslcudpmhgbfywkvxzjq";
/** Programs go wrong on letters that come twice. */
const AWKWARD_WORDS = ["banana", "letter", "level", "pepper", "bookkeeper", "puzzle", "rhythm"];

export const refereeing: Refereeing<Move> = {
  options,
  spelling,
  captures: [...SIGNS, "secret"],
  appoint,
};

function appoint(terms: HangmanTerms): Result<Referee<Move>, Objection> {
  const { word, alphabet = ENGLISH_BY_FREQUENCY } = terms.options;
  const lives = terms.options.lives === "unlimited" ? Infinity : terms.options.lives;
  const dealt = dealFrom(() => ["a"])({ word, lives, repeats: "judged" }, seededRandom(0));
  if (!dealt.ok) return err({ key: "options", message: dealt.error.message });
  const letters = [...new Set(lettersIn(alphabet))].filter((letter) => /\p{L}/u.test(letter));
  if (letters.length < 2)
    return err({ key: "options", message: "alphabet must have at least two letters." });

  const isBlind = word === undefined && !terms.used.has("word");
  if (isBlind && !SIGNS.some((name) => terms.captured.has(name))) {
    const message = `Unless {word} is planted, a pattern must capture one of ${SIGNS.join(", ")}.`;
    return err({ key: "read", message });
  }
  const table: HangmanTable = { ...terms, lives, alphabet: letters };
  return ok({
    rules: rulesAt(table),
    moveWords: ["letter"],
    leftOut: leftOutAt(table, isBlind),
    plans: TACTICS.map((tactic) => ({
      rule: tactic.rule,
      deal: (random, seen) =>
        roundAt(
          table,
          isBlind ? undefined : (word ?? drawWord(table, random)),
          tactic,
          seen,
          random,
        ),
    })),
  });
}

function drawWord({ options: chosen, alphabet }: HangmanTable, random: Random): string {
  if (chosen.alphabet === undefined)
    return random.pick(random.pick([AWKWARD_WORDS, BUILT_IN_WORDS]));
  const letters = random.shuffle(alphabet).slice(0, 4);
  return random.shuffle([...letters, ...range(2).map(() => random.pick(letters))]).join("");
}

function rulesAt({ options: { repeats, malformed } }: HangmanTable): Referee["rules"] {
  const repeat = {
    judged: "is judged like a new one",
    free: "costs nothing",
    miss: "costs a life",
    any: "brings the win no nearer",
  }[repeats ?? "any"];
  return [
    { name: LAST_ATTEMPT, summary: "the game is lost with the last life, and not before" },
    { name: RULE.secret, summary: "the word shown at the end fits the replies" },
    { name: RULE.repeatedGuesses, summary: `a letter that is guessed again ${repeat}` },
    {
      name: RULE.notOneLetter,
      summary: `anything but one letter costs ${malformed === "costs" ? "a life" : "nothing"}`,
      optional: malformed === undefined,
    },
    { name: RULE.capitals, summary: "a capital is as good as a small letter", optional: true },
  ];
}

function leftOutAt(
  { captured, lives, options: { repeats } }: HangmanTable,
  isBlind: boolean,
): string[] {
  const reads = (...names: string[]): boolean => names.some((name) => captured.has(name));
  return [
    reads("mask") ? [] : "The mask: no pattern captures it.",
    reads("lives", "misses") || lives === Infinity
      ? []
      : "The count of lives on the screen: no pattern captures lives or misses.",
    reads("secret") ? [] : "The word shown at the end: no pattern captures secret.",
    repeats ? [] : "What a repeated letter costs: the options do not give repeats.",
    isBlind ? "Whether the secret is a real word." : [],
  ].flat();
}

function roundAt(
  blind: HangmanTable,
  word: string | undefined,
  tactic: Tactic,
  seen: readonly string[],
  random: Random,
): Scenario<Move, HangmanTurn> {
  const table = { ...blind, word: word === undefined ? undefined : lettersIn(word) };
  return {
    options: { ...table.options, word },
    isBlind: word === undefined,
    words: { word: word ?? "", lives: String(table.options.lives) },
    next(turns) {
      const letter = nextGuess(table, tactic, turns, seen, random);
      return letter === undefined ? undefined : { letter };
    },
    spell: (move) => move,
    ruleOf: (turns, { letter }) =>
      oddityOf(turns, letter) ??
      (livesLost(table, turns) + 1 === table.lives ? LAST_ATTEMPT : BASIC_RULE),
    read: (turns, move, reply) => readTurn(table, turns, move?.letter, reply),
    judge: (turns) => judge(table, turns),
  };
}
