import { expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { flatten } from "../../base/styled.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { guessTheNumber as game } from "./game.js";
import { faultIn } from "./rules.js";

const guessing = (options, ...guesses) =>
  played(
    game,
    { secret: 42, ...options },
    guesses.map((guess) => ({ guess })),
  );

test("each guess gets a hint, even a repeated one, and the secret stays hidden", () => {
  expect(guessing({}, 41, 43, 43).view).toStrictEqual({
    least: 1,
    most: 100,
    guesses: [
      { guess: 41, hint: "low" },
      { guess: 43, hint: "high" },
      { guess: 43, hint: "high" },
    ],
    used: 3,
  });
});

test("the last attempt wins or loses, and then the secret is shown", () => {
  const view = { left: 0, secret: 42 };
  expect(guessing({ attempts: 2 }, 1, 42)).toMatchObject({ outcome: "won", view });
  expect(guessing({ attempts: 2 }, 1, 2)).toMatchObject({ outcome: "lost", view });
});

test("giving up shows the secret", () => {
  expect(game.reveal(guessing({}).match.state, 0).secret).toBe(42);
});

test("any number from least to most can be drawn", () => {
  const drawn = (seed) => played(game, { least: -1, most: 1 }, [], seed).header.setup.secret;
  expect(new Set(Array.from({ length: 30 }, (_, seed) => drawn(seed)))).toEqual(
    new Set([-1, 0, 1]),
  );
});

test.each([0, 101])("%i is refused, or else costs an attempt", (guess) => {
  expect(applyMove(game, guessing({}).match, 0, { guess }).error.code).toBe("OutOfRange");
  expect(faultIn(guessing({ malformed: "costs" }).match.state, { guess }).code).toBe("OutOfRange");
  expect(guessing({ malformed: "costs", attempts: 1 }, guess)).toMatchObject({
    outcome: "lost",
    view: { guesses: [], used: 1 },
  });
});

test.each([{ least: 5, most: 4 }, { secret: 0 }, { secret: 101 }, { attempts: 0 }])(
  "%j is refused",
  (options) => {
    expect(startMatch(game, options).error.code).toBe("InvalidOptions");
  },
);

test("the listed moves are the numbers that are still possible, or a spread of very many", () => {
  const listed = Array.from(game.moves(guessing({}, 40, 44).view, 0), ({ guess }) => guess);
  expect(listed).toEqual([41, 42, 43]);
  expect([...game.moves(guessing({ most: 1e9 }).view, 0)]).toHaveLength(10_000);
});

test("the text tells the hint, and what is left", () => {
  const [before, after] = [[50], [50, 20]].map((made) => guessing({ attempts: 3 }, ...made).view);
  expect(flatten(game.text.describe({ seat: 0, before, after }))).toBe("20 is too low.");
  expect(game.text.render(after, 0)).toBe("The number is from 21 to 49.\nYou have 1 attempt left.");
});

test.each([undefined, { most: 8, attempts: 4, malformed: "costs" }])(
  "it obeys the laws of a game: %j",
  async (options) => {
    expect((await testGame(game, { options, matches: 10, maxMoves: 20 })).verdict).toBe("pass");
  },
);
