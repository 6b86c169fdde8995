import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mastermind } from "../../dist/games/mastermind/index.js";
import { applyMove, formatRecord, startMatch } from "../../dist/index.js";
import { timed } from "../processes.js";
import { range } from "../range.js";
import { inScratch } from "../servers.js";

const PEGS = range(10).map(String);
const SECRET = "314159";

/** Different guesses, all made of two colours. */
const ofTwoColours = (guesses, pair) =>
  range(guesses).map((index) =>
    (index + 1)
      .toString(2)
      .padStart(6, "0")
      .replace(/./g, (bit) => pair[bit]),
  );

// Poor guesses are the slowest to review: they leave codes to sample, or many thousands to search.
const MATCHES = [
  [
    "varied guesses",
    "001122 334455 667788 902468 135790 246813 579024 813579 420864 975310 123456 654321".split(
      " ",
    ),
  ],
  ["one guess again and again", range(12).map(() => "001122")],
  ["262,144 codes left throughout", ofTwoColours(12, "02")],
  ["19,560 codes left throughout", ["012345", "667788", ...ofTwoColours(10, "67")]],
];

function saveFile(guesses) {
  let { value: match } = startMatch(mastermind, { secret: SECRET.split(""), availablePegs: PEGS });
  const entries = guesses.map((guess) => {
    match = applyMove(mastermind, match, 0, { guess: guess.split("") }).value;
    return match.entry;
  });
  return formatRecord({ header: match.header, entries });
}

/** The blacks in tens, and all the key pegs in units. */
function replyTo(guess, code) {
  let [blacks, unpaired] = [0, code];
  for (const place of range(6)) {
    if (guess[place] === code[place]) blacks++;
    unpaired = unpaired.replace(guess[place], "");
  }
  return 10 * blacks + 6 - unpaired.length;
}

/** How many codes fit before each guess, by filtering all of them. */
function codesBefore(guesses) {
  let codes = range(10 ** 6).map((number) => String(number).padStart(6, "0"));
  return guesses.map((guess) => {
    const [{ length }, reply] = [codes, replyTo(guess, SECRET)];
    codes = codes.filter((code) => replyTo(guess, code) === reply);
    return length;
  });
}

function verify({ moves }, counts) {
  assert.equal(moves.length, counts.length);
  for (const [index, { best, before }] of moves.entries()) {
    assert.equal(best.guess.length, 6);
    assert.ok(Math.abs(before.amount / counts[index] - 1) <= (before.exact ? 0 : 0.1));
  }
}

export const cases = MATCHES.map(([name, guesses]) => {
  let counts;
  return {
    name: `review mastermind, 12 guesses at 6 × 10, ${name}`,
    unit: "s",
    runs: 3,
    run: () =>
      inScratch((folder) => {
        const file = join(folder, "save");
        writeFileSync(file, saveFile(guesses));
        counts ??= codesBefore(guesses);
        return timed(["review", file, "--json"], (review) => verify(review, counts))();
      }),
  };
});
