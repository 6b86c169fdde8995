// Guess a word in six tries. Each letter is marked as in its place (2), elsewhere (1) or absent (0).
import { readFileSync } from "node:fs";
import { defineStepGame, ok, withCapabilities } from "turnwise";
import * as z from "zod";

const WORDS = readFileSync("/usr/share/dict/american-english", "utf8").match(/^[a-z]{5}$/gm);

function marksFor(guess, word) {
  const spare = word.split("").filter((letter, at) => letter !== guess[at]);
  let marks = "";
  for (let at = 0; at < 5; at++) {
    const elsewhere = guess[at] === word[at] ? -1 : spare.indexOf(guess[at]);
    if (elsewhere !== -1) spare[elsewhere] = "";
    marks += guess[at] === word[at] ? 2 : Number(elsewhere !== -1);
  }
  return marks;
}

const rules = defineStepGame({
  name: "five-letters",
  version: 1,
  options: z.object({}),
  move: z.string(),
  deal: (_, random) => ok({ word: random.pick(WORDS) }),
  start: ({ word }) => ({ word, tries: [] }),
  step: ({ word, tries }, guess) => ({
    word,
    tries: [...tries, { guess, marks: marksFor(guess, word) }],
  }),
  status({ word, tries }) {
    if (tries.at(-1)?.guess === word) return { outcomes: ["won"] };
    return tries.length < 6 ? { toMove: [0] } : { outcomes: ["lost"] };
  },
  view: ({ tries }) => ({ tries }),
  moves: () => WORDS,
});

export default withCapabilities(rules, {
  sample: ({ tries }, _, random) => ({
    word: random.pick(
      WORDS.filter((word) => tries.every(({ guess, marks }) => marksFor(guess, word) === marks)),
    ),
    tries,
  }),
});
