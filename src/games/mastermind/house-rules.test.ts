import { describe, expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { seededRandom } from "../../base/random.js";
import { range, take } from "../../base/sequences.js";
import { flatten } from "../../base/styled.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { testGame } from "../../laws/test-game.js";
import { mastermind } from "./game.js";
import { score } from "./score.js";
import { toCode } from "./solver/codes.js";
import { chooseGuess } from "./solver/heuristic/choose.js";
import { solve } from "./solver/index.js";
import { anneal } from "./solver/survey/anneal.js";
import { beamSearch } from "./solver/survey/beam.js";
import { cluesOf } from "./solver/survey/clues.js";
import { coloursFirst } from "./solver/survey/routes.js";
import { fullSymmetry, symmetryAfter } from "./solver/symmetry.js";
import { strategies } from "./strategies.js";
import { attemptsUsed } from "./view.js";

const code = (digits) => Array.from(digits);
const guessing = (guesses, options) =>
  played(
    mastermind,
    { secret: code("12"), availablePegs: code("0123"), ...options },
    guesses.map((guess) => ({ guess: code(guess) })),
  );
const refusal = ({ match }, guess) => applyMove(mastermind, match, 0, { guess: code(guess) }).error;
const listed = (view) => Array.from(mastermind.moves(view, 0), ({ guess }) => guess.join(""));
const setupOf = (options, seed = 1) => startMatch(mastermind, options, { seed }).value.header.setup;

const ALL = {
  availablePegs: code("0123"),
  length: 3,
  totalAttempts: "unlimited",
  distinct: "secret",
  leadingZero: false,
  repeats: "free",
  malformed: "costs",
};

test("the usual rules leave no trace, even when they are named", () => {
  const named = { leadingZero: true, repeats: "judged", malformed: "free" };
  expect(Object.keys(setupOf(named)).join()).toBe(
    "secret,length,availablePegs,totalAttempts,distinct",
  );
  expect(JSON.stringify(guessing(["11"], named))).toBe(JSON.stringify(guessing(["11"])));
});

test("a setup keeps its number and its boolean, can be stored, and deals to itself", () => {
  const setup = setupOf(ALL);
  expect(setup).toMatchObject({ totalAttempts: 1e9, unlimited: true, distinct: false });
  expect(mastermind.setup.parse(setup)).toEqual(setup);
  expect(setupOf(setup, 2)).toStrictEqual(setup);
});

test("unlimited attempts outlast the highest limit", () => {
  const wrong = range(1001).map(() => "11");
  expect(guessing([...wrong, "12"], { totalAttempts: "unlimited" }).outcome).toBe("won");
});

test("a distinct secret leaves guesses free to repeat", () => {
  const { view } = guessing(["11"], { distinct: "secret" });
  expect(view.guesses).toEqual([{ code: code("11"), feedback: ["BLACK"] }]);
  expect(listed(view)).toHaveLength(16);
});

test("without a leading zero, such a guess is refused and not listed", () => {
  const game = guessing([], { leadingZero: false });
  expect(refusal(game, "01").code).toBe("LeadingZeroInGuess");
  expect(listed(game.view).join(" ")).toBe("10 11 12 13 20 21 22 23 30 31 32 33");
  const large = { ...game.view, secretLength: 16 };
  expect(take(mastermind.moves(large, 0), 1)).toEqual([{ guess: code("1".padEnd(16, "0")) }]);
});

test("just the secrets that the rules allow are drawn", () => {
  const options = { ...ALL, availablePegs: code("012"), length: 2 };
  const drawn = range(60).map((seed) => setupOf(options, seed).secret.join(""));
  expect(new Set(drawn)).toEqual(new Set(["10", "12", "20", "21"]));
});

test.each([
  [{ secret: code("012") }, "The secret begins with 0, but no code may."],
  [{ secret: code("112") }, "The secret must not repeat a peg"],
  [{ length: 5 }, "needs as many availablePegs"],
  [{ availablePegs: ["0"], length: 1 }, "must have another peg"],
])("%j is refused", (options, message) => {
  expect(startMatch(mastermind, { ...ALL, ...options }).error.message).toContain(message);
});

test("a free repeat is refused and not listed, even where malformed guesses cost", () => {
  const game = guessing(["11"], { repeats: "free", malformed: "costs" });
  expect(refusal(game, "11").code).toBe("AlreadyGuessed");
  expect(listed(game.view)).toHaveLength(15);
  expect(listed(game.view)).not.toContain("11");
  expect(strategies.appraise(game.view, 0, { guess: code("11") }).isBest).toBe(false);
});

describe("where malformed guesses cost", () => {
  const options = { malformed: "costs", distinct: true, leadingZero: false, totalAttempts: 3 };

  test.each(["", "1", "123", "19", "11", "01"])("%j uses an attempt, and has no score", (guess) => {
    const { view } = guessing([guess, "21"], options);
    expect(view).toMatchObject({ wasted: [1], guesses: [{ code: code("21") }] });
    expect(attemptsUsed(view)).toBe(2);
    expect(guessing(["21", "23", guess], options).outcome).toBe("lost");
    expect(guessing([guess, guess, "12"], options).outcome).toBe("won");
  });

  test("the terminal lets a slip through, and shows the wasted attempt", () => {
    const { text } = mastermind;
    const { view } = guessing(["9", "21"], options);
    expect(text.parse("1 x", view, 0).value).toEqual({ guess: ["1", "x"] });
    expect(flatten(text.render(view, 0))).toMatch(/1 +wasted\n +2 +● 2/);
    expect(text.prompt(view, 0)).toBe("Guess 3 of 3: ");
  });

  test("a hint knows that wasted attempts have left only the last", () => {
    const { view } = guessing(["9", "9"], options);
    expect(strategies.hint(view, 0).value.reason).toBe("is one of 9 codes that fit");
  });
});

test("the laws hold under all the house rules at once", async () => {
  const report = await testGame(mastermind, { options: { ...ALL, totalAttempts: 6 }, matches: 20 });
  expect(report).toMatchObject({ verdict: "pass" });
});

describe.each(
  ["012", "102", "1230"].flatMap((pegs) =>
    [
      { distinct: "secret" },
      { leadingZero: false },
      { distinct: "secret", leadingZero: false },
      { distinct: true, leadingZero: false },
    ].map((rules) => ({ availablePegs: code(pegs), length: 3, ...rules })),
  ),
)("the solvers, with %j,", (options) => {
  const viewAfter = (secret, guesses) =>
    played(
      mastermind,
      { ...options, secret },
      guesses.map((guess) => ({ guess })),
    ).view;
  const board = viewAfter(undefined, []);
  const guesses = listed(board).map(code);
  const secrets = guesses.filter((secret) => startMatch(mastermind, { ...options, secret }).ok);
  const partsOf = (possible, guess) => {
    const parts = {};
    for (const secret of possible) (parts[score(secret, guess).join()] ??= []).push(secret);
    return Object.values(parts);
  };

  test("count, sample and choose as if they tried every code", () => {
    const random = seededRandom(0);
    for (const made of range(30).map((round) => round % 3)) {
      const secret = random.pick(secrets);
      const tried = random.shuffle(guesses.filter((guess) => guess !== secret)).slice(0, made);
      const view = viewAfter(secret, tried);
      const possible = secrets.filter((other) =>
        tried.every((guess) => score(other, guess).join() === score(secret, guess).join()),
      );
      expect(strategies.remaining(view, 0)).toMatchObject({ amount: possible.length, exact: true });
      const clues = cluesOf(view);
      const { codes } = beamSearch(view, coloursFirst(view, clues), 1000, random);
      expect(codes.map((digits) => toCode(view, digits))).toEqual(possible);
      expect(possible).toContainEqual(mastermind.sample(view, 0, random).secret);
      expect(secrets).toContainEqual(toCode(view, anneal(view, clues, 1e4, random).code));

      const entrants = [...possible, ...guesses];
      const worst = entrants.map((guess) =>
        Math.max(...partsOf(possible, guess).map((part) => part.length)),
      );
      const symmetry = clues.map(({ guess }) => guess).reduce(symmetryAfter, fullSymmetry(view));
      expect(
        toCode(
          view,
          chooseGuess(view, { possible: codes, symmetry }, "knuth", () => true),
        ),
      ).toEqual(entrants[worst.indexOf(Math.min(...worst))]);
    }
  });

  test("find the least total that brute force does", () => {
    const known = new Map();
    function least(possible) {
      const after = (guess) => {
        const parts = partsOf(
          possible.filter((secret) => secret !== guess),
          guess,
        );
        if (parts[0]?.length === possible.length) return Infinity;
        return parts.reduce((total, part) => total + least(part), possible.length);
      };
      const key = possible.join(" ");
      if (!known.has(key)) known.set(key, Math.min(...guesses.map(after)));
      return known.get(key);
    }
    expect(solve(board, { strategy: "optimal" }).total).toBe(least(secrets));
  });

  test("play every secret with guesses that are accepted, in as many as they promise", () => {
    const all = strategies.secrets(mastermind.options.parse(options));
    expect(Array.from(all.all(), ({ secret }) => secret)).toEqual(secrets);
    expect(all.count).toBe(secrets.length);
    for (const [strategy, make] of Object.entries(strategies.bots)) {
      const bot = make();
      let total = 0;
      for (const secret of secrets) {
        const made = [];
        for (let view = board; view.secret === undefined; view = viewAfter(secret, made))
          made.push(bot.choose(view, 0, seededRandom(0)).guess);
        total += made.length;
      }
      expect([strategy, total]).toEqual([strategy, solve(board, { strategy }).total]);
    }
  });
});
