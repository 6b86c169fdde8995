import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { played } from "../../../test/support/matches.js";
import { seededRandom } from "../../base/random.js";
import { flatten } from "../../base/styled.js";
import { applyMove } from "../../core/match/apply.js";
import { startMatch } from "../../core/match/match.js";
import { flags } from "./flags.js";
import { jugs } from "./game.js";
import { afterMove, isSolved, jugsOf, OUTSIDE } from "./puzzle.js";
import { solve } from "./solver/index.js";
import { strategies } from "./strategies.js";
import { text } from "./text.js";

const fill = (to) => ({ from: OUTSIDE, to });
const empty = (from) => ({ from, to: OUTSIDE });
const dealt = (options) => played(jugs, options, []).view;
const amountsOf = (puzzle) => puzzle.jugs.map(({ amount }) => amount);

const TWO_JUGS = { jugs: [{ capacity: 3 }, { capacity: 5 }], goal: { amount: 4 } };
const AT_THE_SINK = { ...TWO_JUGS, tap: true, drain: true };

describe("the rules", () => {
  test("the tap fills a jug to the brim, and the drain empties it", () => {
    const { entries, view } = played(jugs, AT_THE_SINK, [
      fill(0),
      { from: 0, to: 1 },
      fill(1),
      fill(1),
      fill(0),
      empty(1),
      empty(1),
    ]);
    expect(entries.map(({ events }) => events[0].litres)).toEqual([3, 3, 2, 0, 3, 5, 0]);
    expect(amountsOf(view)).toEqual([3, 0]);
  });

  test.each([
    [{ drain: true }, fill(0)],
    [{ tap: true }, empty(0)],
    [AT_THE_SINK, fill(2)],
    [AT_THE_SINK, empty(2)],
    [AT_THE_SINK, fill(OUTSIDE)],
    [AT_THE_SINK, { from: -2, to: 0 }],
  ])("with %j, %j is neither accepted nor replayed", (options, move) => {
    const { match } = played(jugs, options, []);
    expect(applyMove(jugs, match, 0, move).error.code).toBe("NoSuchJug");
    expect(() => jugs.evolve(match.state, { type: "Poured", ...move, litres: 0 })).toThrow(
      "impossible",
    );
  });

  test("fills and emptyings are listed after the pours", () => {
    const listed = (house) => [...jugs.moves(dealt({ ...TWO_JUGS, ...house }), 0)].slice(2);
    expect(listed({ tap: true })).toEqual([fill(0), fill(1)]);
    expect(listed({ drain: true })).toEqual([empty(0), empty(1)]);
  });

  test.each([
    [{ amount: 4 }, "won"],
    [{ amount: 1 }, undefined],
    [[0, 0, 4], "won"],
    [[0, 4, 0], undefined],
    [[0, 0, 3], undefined],
  ])("with 0, 0 and 4 litres, the goal %j is %s", (goal, outcome) => {
    expect(played(jugs, { goal }, []).outcome).toBe(outcome);
  });

  test("house rules that are off leave no trace", () => {
    expect(JSON.stringify(dealt({ tap: false, drain: false, anyJug: false }))).toBe(
      '{"jugs":[{"capacity":2,"amount":0},{"capacity":3,"amount":0},{"capacity":4,"amount":4}],"goal":{"jug":0,"amount":1}}',
    );
  });

  test.each([AT_THE_SINK, { goal: [1, 3, 0] }, { goalAmounts: [1, 3, 0] }])(
    "the setup of %j can be stored, and deals itself again",
    (options) => {
      const setup = dealt(options);
      expect(jugs.setup.parse(setup)).toStrictEqual(setup);
      expect(JSON.stringify(dealt(setup))).toBe(JSON.stringify(setup));
    },
  );

  test.each([
    [{ goal: [1, 3] }, "an amount for each jug, but has 2 for 3 jugs."],
    [{ goal: [] }, "but has 0 for 3 jugs."],
    [{ goal: [1, -3, 0] }, "0 or more, not -3."],
    [{ goal: { jug: 1 } }, "like { jug: 0, amount: 4 }, { amount: 4 } or [4, 4, 0]"],
    [{ goal: { jgu: 1, amount: 1 } }, 'options.goal has no field "jgu".'],
    [{ goal: [1, 3, 0], anyJug: true }, "only one goal"],
    [{ goal: { jug: 0, amount: 2 }, goalAmounts: [1, 3, 0] }, "only one goal"],
    [{ difficulty: "easy", tap: true }, "for the usual rules"],
  ])("%j is refused", (options, message) => {
    expect(startMatch(jugs, options).error.message).toContain(message);
  });
});

describe("the terminal", () => {
  const puzzle = dealt(AT_THE_SINK);

  test.each([
    ["4", { amount: 4 }],
    ["4, 4,0", [4, 4, 0]],
    ["1=4", { jug: 1, amount: 4 }],
  ])("--goal %s is %j", (goal, expected) => {
    expect(flags.apply({ goal }, {}).value.goal).toEqual(expected);
  });

  test("with a tap the jugs start empty, unless their amounts are given", () => {
    const start = (given) => amountsOf(flags.apply(given, { tap: true }).value);
    expect(start({ capacities: [3, 5] })).toEqual([0, 0]);
    expect(start({ capacities: [3, 5], amounts: [1, 5] })).toEqual([1, 5]);
  });

  test.each([
    ["fill 0", "Fill #0", fill(0)],
    ["empty 1", "e1", empty(1)],
  ])("%j is written so, and may be typed as %j", (written, typed, move) => {
    expect(text.format(move, puzzle)).toBe(written);
    expect([written, typed].map((line) => text.parse(line, puzzle).value)).toEqual([move, move]);
  });

  test("without a tap or a drain, -1 is only a number", () => {
    const usual = dealt({});
    expect([fill(0), empty(0)].map((move) => text.format(move, usual))).toEqual(["-1 0", "0 -1"]);
    expect(text.parse("fill 0", usual).error).toBe("This puzzle has no tap.");
    expect(text.parse("empty 0", usual).error).toBe("This puzzle has no drain.");
  });

  test("the prompt names the moves that there are", () => {
    expect(text.prompt(puzzle)).toBe('Pour (from to), "fill N" or "empty N": ');
    expect(text.prompt(dealt({ drain: true }))).toBe('Pour (from to) or "empty N": ');
  });

  test("a fill and an emptying are told with their litres", () => {
    const full = afterMove(puzzle, fill(1)).value;
    expect(text.describe({ before: puzzle, after: full })).toBe(
      "Filled jug #1 with 5 litres from the tap.",
    );
    expect(text.describe({ before: full, after: puzzle })).toBe(
      "Emptied 5 litres from jug #1 down the drain.",
    );
  });

  test.each([
    [{ amount: 3 }, "exactly 3 litres in any jug.", 2],
    [[1, 3, 0], "exactly 1, 3 and 0 litres in the jugs, in that order.", 3],
  ])("the goal %j is stated, and marked on each jug that it fits", (goal, words, marks) => {
    const screen = flatten(text.render(dealt({ goal }), 0));
    expect(screen).toContain(words);
    expect(screen.match(/◀/g)).toHaveLength(marks);
  });
});

describe("best play", () => {
  /** The plain twin: every state that the rules can reach, with its distance, nearest first. */
  function reachable(start) {
    const seen = new Map([[amountsOf(start).join(), { puzzle: start, distance: 0 }]]);
    for (const { puzzle, distance } of seen.values()) {
      for (const move of jugs.moves(puzzle, 0)) {
        const next = afterMove(puzzle, move).value;
        const key = amountsOf(next).join();
        if (!seen.has(key)) seen.set(key, { puzzle: next, distance: distance + 1 });
      }
    }
    return [...seen.values()];
  }

  const puzzles = fc
    .record({
      triples: fc.array(fc.tuple(fc.nat(6), fc.nat(6), fc.nat(4)), { minLength: 1, maxLength: 3 }),
      unit: fc.constantFrom(1, 1, 300, 2 ** 50),
      kind: fc.nat(2),
      tap: fc.boolean(),
      drain: fc.boolean(),
    })
    .map(({ triples, unit, kind, ...house }) => {
      const each = (pick) => triples.map((triple) => pick(...triple) * unit);
      const wanted = each((_a, _b, amount) => amount);
      return dealt({
        jugs: jugsOf(
          each((a, b) => Math.max(a, b)),
          each((a, b) => Math.min(a, b)),
        ),
        goal: [{ jug: 0, amount: wanted[0] }, { amount: wanted[0] }, wanted][kind],
        ...house,
      });
    });

  test("the solver agrees with a plain search of the rules", () => {
    fc.assert(
      fc.property(puzzles, (start) => {
        const states = reachable(start);
        const fewest = states.find(({ puzzle }) => isSolved(puzzle))?.distance;
        const { type, moves } = solve(start);
        expect([type, moves?.length]).toEqual([
          fewest === undefined ? "unsolvable" : "solved",
          fewest,
        ]);
        expect(played(jugs, start, moves ?? []).outcome).toBe(moves && "won");
        expect(solve(start, { explore: true }).states).toBe(states.length);
      }),
      { numRuns: 1000 },
    );
  });

  test.each([
    [{ goal: { amount: 5 } }, "no jug holds more than 4 litres"],
    [{ goal: [2, 3, 0] }, "the jugs hold only 4 litres in all"],
    [{ goal: [1, 0, 0] }, "the goal has no place for the rest of the water"],
    [{ ...AT_THE_SINK, jugs: jugsOf([6, 9], [0, 0]) }, "every amount stays a multiple of 3 litres"],
  ])("%j is seen to be out of reach without a search", (options, reason) => {
    expect(solve(dealt(options))).toEqual({ type: "unsolvable", states: 1, reason });
  });

  test("4 litres from jugs of 3 and 5 take 6 moves, by hints and by the bot", () => {
    const bot = strategies.bots.shortest();
    const players = [
      (view) => strategies.hint(view, 0).value.move,
      (view) => bot.choose(view, 0, seededRandom(1)),
    ];
    for (const choose of players) {
      let puzzle = dealt(AT_THE_SINK);
      for (let move = 0; move < 6; move++) puzzle = afterMove(puzzle, choose(puzzle)).value;
      expect(amountsOf(puzzle)).toEqual([3, 4]);
    }
  });

  test("the bot does not follow a plan that was made for another goal", () => {
    const bot = strategies.bots.shortest();
    const choose = (options) => bot.choose(dealt(options), 0, seededRandom(1));
    expect(choose({ ...AT_THE_SINK, goal: [0, 5] })).toEqual(fill(1));
    expect(choose({ ...AT_THE_SINK, goal: [0, 3] })).toEqual(fill(0));
  });

  test("a review weighs a fill against the best one", () => {
    expect(strategies.appraise(dealt(AT_THE_SINK), 0, fill(0))).toMatchObject({
      best: fill(1),
      isBest: false,
      comment: "reaches the goal in 8 pours, where the best takes 6 pours",
    });
  });
});
