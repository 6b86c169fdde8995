import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { range, take } from "../../base/sequences.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { mastermind } from "./game.js";
import { palette } from "./palette.js";

const availablePegs = ["Red", "Green", "Blue", "Yellow", "Purple", "Orange"];
const secret = ["Red", "Green", "Blue", "Yellow"];
const guess = ["Red", "Red", "Green", "Green"];

test("the view has the terms and the guesses, and the secret only at the end", () => {
  const view = {
    secretLength: 4,
    totalAttempts: 12,
    availablePegs,
    distinct: false,
    guesses: [{ code: guess, feedback: ["BLACK", "WHITE"] }],
  };
  expect(played(mastermind, { secret }, [{ guess }]).view).toStrictEqual(view);
  expect(played(mastermind, { secret, totalAttempts: 1 }, [{ guess }])).toMatchObject({
    outcome: "lost",
    view: { secret },
  });
});

test("length follows the secret", () => {
  expect(played(mastermind, { secret: ["Red", "Red"] }, []).view.secretLength).toBe(2);
});

test("a drawn secret obeys the options", () => {
  const secrets = range(20).map(
    (seed) => played(mastermind, { length: 6, distinct: true }, [], seed).header.setup.secret,
  );
  for (const drawn of secrets) expect(drawn.toSorted()).toEqual(availablePegs.toSorted());
  expect(new Set(secrets.map(String)).size).toBeGreaterThan(15);
});

test.each([
  [["Red"], "GuessTooShort", "A guess has 4 pegs, not 1."],
  [[...guess, "Red"], "GuessTooLong", "A guess has 4 pegs, not 5."],
  [
    guess.with(1, "red"),
    "InvalidPegInGuess",
    `"red" is not a peg. The pegs are ${availablePegs.join(", ")}.`,
  ],
  [guess, "RepeatedPegInGuess", "In this game a guess must not repeat a peg."],
])("%j is refused with %s", (refused, code, message) => {
  const { match } = played(mastermind, { secret, distinct: true }, []);
  expect(applyMove(mastermind, match, 0, { guess: refused }).error).toEqual({ code, message });
});

test.each([
  [{ length: 0 }, "from 1 to 16, not 0"],
  [{ length: 17 }, "from 1 to 16, not 17"],
  [{ secret, length: 3 }, "length is 3, but the secret has 4 pegs."],
  [{ length: 7, distinct: true }, "needs as many availablePegs, not 6"],
  [{ totalAttempts: 1001 }, "totalAttempts must be at most 1000"],
  [{ availablePegs: [] }, "1 to 36 pegs, not 0"],
  [{ availablePegs: palette(37) }, "1 to 36 pegs, not 37"],
  [{ availablePegs: ["A", "A"] }, '"A" twice'],
  [{ availablePegs: ["A", "\u001b[2J"] }, "no control character"],
  [{ secret: ["Pink"] }, 'The secret holds "Pink"'],
])("refused options: %#", (options, message) => {
  expect(startMatch(mastermind, options).error.message).toContain(message);
});

test("moves lists every code, and lazily at the largest size", () => {
  const movesOf = (options) => mastermind.moves(played(mastermind, options, []).view, 0);
  expect([...movesOf({})]).toHaveLength(1296);
  expect([...movesOf({ distinct: true })]).toHaveLength(360);
  expect(
    take(movesOf({ length: 16, availablePegs: palette(36), totalAttempts: 1000 }), 2)[1].guess.at(
      -1,
    ),
  ).toBe("Green");
});

test("a drawn secret can be any code, and repeats a peg unless it is distinct", () => {
  const drawn = (distinct) =>
    new Set(
      range(60).map((seed) =>
        startMatch(
          mastermind,
          { length: 2, availablePegs: ["a", "b"], distinct },
          { seed },
        ).value.header.setup.secret.join(""),
      ),
    );
  expect(drawn(false)).toEqual(new Set(["aa", "ab", "ba", "bb"]));
  expect(drawn(true)).toEqual(new Set(["ab", "ba"]));
});

test("a peg's name must be one that can be typed", () => {
  const isTaken = (peg) => startMatch(mastermind, { availablePegs: [peg] }).ok;
  expect(["a", "a b", "a".repeat(100)].filter((peg) => !isTaken(peg))).toEqual([]);
  expect(["", " a", "a ", "a,b", "a\u0007", "a".repeat(101)].filter(isTaken)).toEqual([]);
});

test("the right guess wins the match", () => {
  expect(played(mastermind, { secret }, [{ guess }, { guess: secret }]).outcome).toBe("won");
});

test("a refusal names only as many pegs as can be read at a glance", () => {
  const long = ["a", "b", "c", "d"].map((letter) => letter.repeat(100));
  const listed = `${long[0]}, ${long[1]} and 2 more`;
  expect(startMatch(mastermind, { availablePegs: long, secret: ["x"] }).error.message).toBe(
    `The secret holds "x", but the available pegs are ${listed}.`,
  );
  const { value: match } = startMatch(mastermind, { availablePegs: long, length: 1 });
  expect(applyMove(mastermind, match, 0, { guess: ["x"] }).error.message).toBe(
    `"x" is not a peg. The pegs are ${listed}.`,
  );
});
