import { expect, test } from "vitest";
import { seededRandom } from "../../base/random.js";
import { range, take } from "../../base/sequences.js";
import { options } from "./options.js";
import { palette } from "./palette.js";
import { hasRepeats, score } from "./score.js";
import { solve, STRATEGIES } from "./solver/index.js";
import { drawConsistent } from "./solver/survey/consistent.js";
import { strategies } from "./strategies.js";
import { allCodes } from "./view.js";

const { bots } = strategies;

const opening = (secretLength, colours, rest = {}) => ({
  secretLength,
  availablePegs: palette(colours),
  distinct: false,
  totalAttempts: 1000,
  guesses: [],
  ...rest,
});

/** "1122" is Red Red Green Green. */
const code = (numbers) => Array.from(numbers, (number) => palette(9)[number - 1]);

const after = (view, secret, ...codes) => ({
  ...view,
  guesses: [
    ...view.guesses,
    ...codes.map((each) => ({ code: each, feedback: score(secret, each) })),
  ],
});

const fits = ({ guesses }, secret) =>
  guesses.every((guess) => score(secret, guess.code).join() === guess.feedback.join());

function play(choose, start, secret) {
  let view = start;
  while (!view.guesses.some((guess) => guess.code.join() === secret.join())) {
    view = after(view, secret, choose(view).guess);
    if (view.guesses.length > 40) throw new Error(`${secret} is never found.`);
  }
  return view.guesses.length;
}

const classic = opening(4, 6);
const random = seededRandom(1);

test("a hint is Knuth's guess, with what it leaves", () => {
  expect(strategies.hint(classic, 0).value).toEqual({
    move: { guess: code("1122") },
    reason: "leaves at most 256 of 1,296 codes",
    exact: true,
  });
  const view = after(classic, code("3632"), code("1122"));
  expect(strategies.hint(view, 0).value.reason).toBe("leaves at most 44 of 256 codes");
  expect(strategies.remaining(view, 0)).toEqual({ amount: 256, unit: "codes", exact: true });
});

test("following the hints plays Knuth's strategy", () => {
  const view = opening(3, 4);
  const lengths = Array.from(allCodes(view), (secret) =>
    play((now) => strategies.hint(now, 0).value.move, view, secret),
  );
  expect(lengths.reduce((sum, length) => sum + length)).toBe(
    solve(view, { strategy: "knuth" }).total,
  );
});

test("on the last attempt only a possible code will do", () => {
  const early = after(classic, code("3632"), code("1122"), code("1344"), code("3526"));
  const probe = strategies.hint(early, 0).value.move;
  expect(fits(early, probe.guess)).toBe(false);

  const last = { ...early, totalAttempts: 4 };
  expect(fits(last, strategies.hint(last, 0).value.move.guess)).toBe(true);
  expect(strategies.appraise(last, 0, probe).isBest).toBe(false);
  expect(strategies.appraise(last, 0, { guess: code("3632") }).isBest).toBe(true);
});

test("a move is appraised by what it could leave", () => {
  expect(strategies.appraise(classic, 0, { guess: code("1111") })).toEqual({
    best: { guess: code("1122") },
    isBest: false,
    comment: "could leave 625 codes, where the best leaves at most 256",
    exact: true,
  });
  expect(strategies.appraise(classic, 0, { guess: code("6556") }).isBest).toBe(true);
  expect(strategies.appraise(classic, 0, { guess: ["Pink"] }).isBest).toBe(false);
});

test("with two codes left, telling them apart is not as good as trying one", () => {
  const view = after(opening(2, 2), code("12"), code("11"));
  expect(strategies.hint(view, 0).value.reason).toBe("is one of 2 codes that fit");
  expect(strategies.appraise(view, 0, { guess: code("21") }).isBest).toBe(true);
  expect(strategies.appraise(view, 0, { guess: code("22") }).isBest).toBe(false);
});

test("there is no hint after the end, or where the replies contradict each other", () => {
  const won = { ...after(classic, code("1234"), code("1234")), secret: code("1234") };
  expect(strategies.hint(won, 0).error).toBe("The game is over.");
  expect(strategies.remaining(won, 0).amount).toBe(1);

  const lies = after(after(classic, code("1112"), code("1111")), code("2223"), code("2222"));
  expect(strategies.hint(lies, 0).error).toBe("No code fits all the replies.");
  expect(drawConsistent(lies, random)).toBeUndefined();
  expect(bots.knuth().choose(lies, 0, random).guess).toHaveLength(4);
});

test("a move is not judged where nothing can win any more", () => {
  const won = { ...after(classic, code("1234"), code("1234")), secret: code("1234") };
  const lies = after(after(classic, code("1112"), code("1111")), code("2223"), code("2222"));
  for (const view of [won, lies]) {
    const { best, isBest, unjudged } = strategies.appraise(view, 0, { guess: code("1234") });
    expect([best, isBest, unjudged]).toEqual([undefined, false, true]);
  }
});

test("advice does not depend on what was asked before, and an appraisal's best is the hint", () => {
  const start = after(opening(6, 10), code("314159"), code("112233"));
  const views = [
    start,
    { ...start, totalAttempts: 2 },
    { ...start, distinct: true },
    { ...start, availablePegs: palette(9) },
    { ...start, availablePegs: palette(10).toReversed() },
    after(opening(6, 10), code("456789"), code("112233")),
  ];
  const answers = views.map((view) => {
    strategies.hint(classic, 0);
    return [strategies.hint(view, 0).value.move, strategies.remaining(view, 0)];
  });
  for (const [index, view] of views.entries()) {
    strategies.hint(start, 0);
    const { best } = strategies.appraise(view, 0, { guess: code("456789") });
    expect([best, strategies.remaining(view, 0)]).toEqual(answers[index]);
  }
});

test("where the codes cannot be listed, their number is estimated", () => {
  // No key peg for eight of one colour leaves the codes of the nine others.
  const view = after(opening(8, 10), code("22222222"), code("11111111"));
  const { amount, exact } = strategies.remaining(view, 0);
  expect(exact).toBe(false);
  expect(amount / 9 ** 8).toBeCloseTo(1, 1);
});

test.each([
  [3, false],
  [60, true],
  [999, false],
])("at 16 × 36 after %i guesses, distinct: %s, hints and draws still fit", (made, distinct) => {
  const start = opening(16, 36, { distinct });
  const chance = seededRandom(made);
  const [secret, ...played] = range(made + 1).map(() => drawConsistent(start, chance));
  const view = after(start, secret, ...played);
  for (const guess of [strategies.hint(view, 0).value.move.guess, drawConsistent(view, chance)]) {
    expect(fits(view, guess)).toBe(true);
    expect(distinct && hasRepeats(guess)).toBe(false);
  }
});

test("every possible code can be drawn, and no other", () => {
  const view = after(classic, code("3632"), code("1122"), code("1344"));
  const drawn = new Set(range(1500).map(() => drawConsistent(view, random).join()));
  const possible = [...allCodes(view)].filter((each) => fits(view, each));
  expect(drawn).toEqual(new Set(possible.map((each) => each.join())));
});

test.each(STRATEGIES)("the bot %s plays its tree, and wins off it too", (strategy) => {
  const bot = bots[strategy]();
  const choose = (view) => bot.choose(view, 0, random);
  for (const view of [opening(3, 5), opening(3, 5, { distinct: true })]) {
    const lengths = Array.from(allCodes(view), (secret) => play(choose, view, secret));
    const { histogram } = solve(view, { strategy });
    expect(histogram.map((_, i) => lengths.filter((n) => n === i + 1).length)).toEqual(histogram);
    expect(play(choose, after(view, code("254"), code("531")), code("254"))).toBeLessThan(7);
  }
});

test("beyond the limits a heuristic plays on, and optimal says why it cannot", () => {
  const view = opening(8, 10);
  const bot = bots.simple();
  expect(play((now) => bot.choose(now, 0, random), view, code("31415926"))).toBeLessThan(20);
  expect(() => bots.optimal().choose(view, 0, random)).toThrow(
    "100,000,000 codes, where its limit is 1,000,000",
  );
});

test.each([
  [{}, "optimal"],
  [{ length: 5, availablePegs: palette(8) }, "entropy"],
  [{ length: 16, availablePegs: palette(36) }, "simple"],
])("the yardstick is as strong as the size allows: %#", (input, name) => {
  expect(strategies.yardstick(options.parse(input))).toBe(name);
});

test("secrets gives the options with each secret filled in", () => {
  const some = strategies.secrets(options.parse({ distinct: true, totalAttempts: 5 }));
  expect(some.count).toBe(360);
  expect(take(some.all(), 1)).toMatchObject([{ secret: code("1234"), totalAttempts: 5 }]);
  expect([...strategies.secrets(options.parse({ secret: code("12") })).all()]).toMatchObject([
    { secret: code("12") },
  ]);
});
