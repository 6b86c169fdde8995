import { describe, expect, test } from "vitest";
import rockPaperScissors from "../../../examples/rock-paper-scissors.js";
import { effort } from "../../../test/support/effort.js";
import {
  coinsInARow,
  kingsAt,
  listedGame,
  nim,
  openGame,
  pigTo,
  threeThrows,
} from "../../../test/support/small-games.js";
import { range } from "../../base/sequences.js";
import { payoffsOf } from "../../core/match/scores.js";
import { fourInARow } from "../../games/four-in-a-row/game.js";
import { ticTacToe } from "../../games/tic-tac-toe/game.js";
import { ranked, seededRandom, startMatch, withCapabilities } from "../../index.js";
import { exactSolver } from "../index.js";
import { alphaBeta } from "./alpha-beta.js";
import { budgetOf } from "./budget.js";
import { positionsOf } from "./positions.js";

function solve(game, { options = {}, explore, ...limits } = {}) {
  const solver = exactSolver(game, limits);
  const solved = solver.solve(startMatch(game, options).value.state, { explore });
  return { ...(solved.ok ? solved.value : solved.error), states: solver.states() };
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 8));
const [WON, DRAWN, LOST] = [
  ["won", "lost"],
  ["draw", "draw"],
  ["lost", "won"],
].map((outcomes) => ({ outcomes }));

describe("published figures", () => {
  test("tic-tac-toe has 5,478 positions, and is a draw from any first move", () => {
    expect(solve(ticTacToe, { explore: true })).toMatchObject({
      value: [0.5, 0.5],
      best: [1, 2, 3, 4, 5, 6, 7, 8, 9],
      line: { length: 9 },
      states: 5478,
    });
  });

  test("the first player wins Pig to 20 with a chance of 0.6155585", () => {
    const { value, best, line } = solve(pigTo(20));
    expect([value[0].toFixed(7), best, line]).toEqual(["0.6155585", ["roll"], undefined]);
  });

  test("Nim 3, 4, 5 is won only by taking 2 from the first pile", () => {
    expect(solve(nim)).toMatchObject({ value: [1, 0], best: [{ pile: 1, take: 2 }] });
  });

  test("three throws of a die average 14/3", () => {
    expect(solve(threeThrows)).toMatchObject({ value: near([14 / 3]), hasScores: true });
  });
});

const ENDINGS = {
  outcomes: (random) => random.pick([WON, DRAWN, LOST]),
  "scores with one sum": (random) =>
    ((score) => ranked([score, 3 - score]))(random.int(19) / 2 - 3),
  "any outcomes": (random) => ({
    outcomes: [0, 1].map(() => random.pick(["won", "draw", "lost"])),
  }),
  "any scores": (random) => ranked([random.int(7) - 3, random.int(7) - 3]),
  "one seat's score": (random) => ranked([random.int(21) - 10]),
};

/** The last places are ends. Without `loops`, a move leads only to later places. */
function randomPlaces(seed, kind, { size, chance, loops }) {
  const random = seededRandom(seed, kind);
  const some = (most, make) => range(1 + random.int(most)).map(make);
  const ends = Math.ceil(size / 3);
  const target = (at) =>
    loops ? random.int(size) : at + 1 + random.int(Math.min(6, size - at - 1));
  return range(size).map((at) =>
    at >= size - ends || (at > 0 && random.int(8) === 0)
      ? ENDINGS[kind](random)
      : {
          seat: kind === "one seat's score" ? 0 : random.int(2),
          moves: some(3, () => some(chance ? 3 : 1, () => target(at))),
        },
  );
}

const mean = (lists) =>
  lists[0].map((_, seat) => lists.reduce((sum, list) => sum + list[seat], 0) / lists.length);

/** Plain recursion. Of two moves that give a seat the same, it takes the one that leaves the other less. */
function recursed(places, at) {
  const { seat, moves } = places[at];
  if (!moves) return { value: payoffsOf(places[at]), distance: 0 };
  const after = moves.map((targets) => targets.map((target) => recursed(places, target)));
  const values = after.map((results) => mean(results.map(({ value }) => value)));
  const rank = (value) => 1e4 * value[seat] - (value[1 - seat] ?? 0) / 1e2;
  const highest = Math.max(...values.map(rank));
  const best = range(moves.length).filter((move) => rank(values[move]) > highest - 1e-9);
  const value = values[best[0]];
  const distances = best.map((move) => 1 + after[move][0].distance);
  return { value, best, distance: (value[seat] === 0 ? Math.max : Math.min)(...distances) };
}

describe("seeded random games agree with plain recursion", () => {
  const seeds = range(effort(80, 1500));

  test.each(Object.keys(ENDINGS).flatMap((kind) => [false, true].map((chance) => [kind, chance])))(
    "%s, with chance: %s",
    (kind, chance) => {
      for (const seed of seeds) {
        const places = randomPlaces(seed, kind, { size: 12, chance });
        const { value, best, distance } = recursed(places, 0);
        const found = solve(listedGame(places, value.length));
        expect([seed, found.value, found.best]).toEqual([seed, near(value), best]);
        const isDecided = kind === "outcomes" && !chance && value[0] !== 0.5;
        expect(isDecided && found.line.length).toBe(isDecided && distance);
      }
    },
  );

  test.each(["outcomes", "scores with one sum"])("by alpha-beta: %s", (kind) => {
    for (const seed of seeds) {
      const places = [
        ...randomPlaces(seed, kind, { size: 24 }),
        kind === "outcomes" ? WON : ranked([3, 0]),
      ];
      const values = alphaBeta(positionsOf(listedGame(places), Infinity), budgetOf({}));
      // It answers only once it has seen an end at which the seats differ.
      values.payoffsOf(24);
      for (const at of range(12)) {
        const { value, distance } = recursed(places, at);
        expect([seed, values.payoffsOf(at)]).toEqual([seed, near(value)]);
        const isDecided = kind === "outcomes" && value[0] !== 0.5;
        expect(isDecided && values.distanceOf(at)).toBe(isDecided && distance);
      }
    }
  });
});

describe("positions that repeat", () => {
  /** Seat 0's payoff once each place has a fixed move. What is still going round is a draw. */
  function followed(places, choices) {
    let values = places.map((place) => (place.moves ? 0.5 : payoffsOf(place)[0]));
    for (let change = 1; change > 1e-13;) {
      const before = values;
      values = places.map(({ moves }, at) =>
        moves ? mean(moves[choices[at]].map((target) => [before[target]]))[0] : before[at],
      );
      change = Math.max(...values.map((value, at) => Math.abs(value - before[at])));
    }
    return values[0];
  }

  /** Tries every way to fix seat 0's moves against every way to fix seat 1's. */
  function overAllStrategies(
    places,
    choices = {},
    left = [0, 1].flatMap((seat) => range(places.length).filter((at) => places[at].seat === seat)),
  ) {
    const [at, ...rest] = left;
    if (at === undefined) return followed(places, choices);
    const values = places[at].moves.map((_, move) =>
      overAllStrategies(places, { ...choices, [at]: move }, rest),
    );
    return (places[at].seat === 0 ? Math.max : Math.min)(...values);
  }

  test.each([false, true])("agree with trying every strategy, with chance: %s", (chance) => {
    for (const seed of range(effort(80, 1500))) {
      const places = randomPlaces(seed, "outcomes", { size: 8, chance, loops: true });
      const { value } = solve(listedGame(places));
      expect([seed, value[0]]).toEqual([seed, ...near([overAllStrategies(places)])]);
    }
  });

  test("a loop does not keep the payoff of a gamble whose bad side shows late", () => {
    const places = [
      { seat: 0, moves: [[0], [5, 1, 1]] },
      { seat: 1, moves: [[2]] },
      { seat: 1, moves: [[3]] },
      { seat: 1, moves: [[4]] },
      { seat: 1, moves: [[0, 6, 6, 6]] },
      WON,
      LOST,
    ];
    for (const order of [places, places.with(0, { seat: 0, moves: [[1, 1, 5], [0]] })])
      expect(solve(listedGame(order))).toMatchObject({ value: near([0.5, 0.5]), line: "endless" });
  });

  test("each seat may have a loop, whose payoff rests on that of the other's", () => {
    const places = [
      { seat: 0, moves: [[3, 4], [0], [4, 4, 2]] },
      { seat: 1, moves: [[3], [3, 3, 2]] },
      DRAWN,
      { seat: 1, moves: [[1], [5, 0, 0]] },
      {
        seat: 0,
        moves: [
          [2, 1, 2],
          [1, 3, 6],
        ],
      },
      LOST,
      WON,
    ];
    expect(solve(listedGame(places)).value).toEqual(near([21 / 38, 17 / 38]));
  });

  test("play that never ends is a draw, and a win goes straight to the end", () => {
    expect(solve(kingsAt([0, 4]))).toMatchObject({ value: [0.5, 0.5], line: "endless" });
    const places = [{ seat: 0, moves: [[0], [1]] }, { seat: 1, moves: [[0], [2]] }, WON];
    expect(solve(listedGame(places)).value).toEqual([0.5, 0.5]);
    const { best, line } = solve(listedGame(places.with(1, { seat: 1, moves: [[2]] })));
    expect([best, line.map(({ move }) => move)]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test("a large game falls back from alpha-beta when it meets a repeat", () => {
    expect(solve(kingsAt([0, 40], 120))).toMatchObject({ value: [0.5, 0.5], states: 14_400 });
  });

  test.each([
    [
      [2, 8],
      [5, 5],
    ],
    [[-4], [-4]],
  ])("with the scores %j, going round is worth %j", (scores, value) => {
    const places = [{ seat: 0, moves: [[0], [1]] }, ranked(scores)];
    expect(solve(listedGame(places, scores.length)).value).toEqual(value);
  });
});

describe("capabilities", () => {
  const options = { width: 4, height: 4 };

  test("a key folds mirror images, and changes no answer", () => {
    const key = ({ columns }) =>
      [columns, columns.toReversed()].map((each) => each.join("|")).toSorted()[0];
    const mirrored = withCapabilities(fourInARow, { key });
    const [plain, folded] = [fourInARow, mirrored].map((game) => solve(game, { options }));
    expect([folded.value, folded.best]).toEqual([plain.value, plain.best]);
    expect(folded.states).toBeLessThan(0.8 * plain.states);
    const sorted = withCapabilities(nim, {
      key: ({ piles, turn }) => `${piles.toSorted()} ${turn}`,
    });
    expect(solve(sorted).best).toEqual([{ pile: 1, take: 2 }]);
  });

  test("a key that was written for other rules is not used", () => {
    const keyed = withCapabilities(nim, { key: () => "all alike" });
    expect(solve({ ...keyed, status: (state) => nim.status(state) }).value).toEqual([1, 0]);
  });

  test("moves are tried in the game's order", () => {
    // Only the move 9 keeps a seat in the game, and any other leads into a large tree.
    const rules = {
      start: () => ({ path: "", loser: null }),
      step: ({ path, loser }, move, { seat }) => ({
        path: path + move,
        loser: loser ?? (move === 9 ? null : seat),
      }),
      status: ({ path, loser }) =>
        path.length < 6
          ? { toMove: [path.length % 2] }
          : loser === null
            ? DRAWN
            : [LOST, WON][loser],
      moves: () => range(10),
    };
    const [good, bad] = [(moves) => moves.toReversed(), (moves) => moves].map((order) =>
      solve(openGame(rules, { order })),
    );
    expect([good.best, bad.best]).toEqual([[9], [9]]);
    expect(good.states).toBeLessThan(bad.states);
  });

  test.each([
    [{ key: () => {} }, "key must give"],
    [{ order: (moves) => moves.slice(1) }, "order must give all 4 moves"],
  ])("a slip in one is named: %#", (capability, message) => {
    expect(() => solve(withCapabilities(fourInARow, capability), { options })).toThrow(message);
  });
});

describe("obstacles", () => {
  test("each limit is named", () => {
    const endless = pigTo(Infinity);
    expect(solve(endless, { maxStates: 500 })).toEqual({ type: "maxStates", states: 500 });
    expect(solve(endless, { maxMegabytes: 2 }).type).toBe("maxMegabytes");
    expect(solve(endless, { timeLeft: () => 0 }).type).toBe("timeLeft");
    expect(solve(fourInARow, { maxStates: 20_000 })).toEqual({ type: "maxStates", states: 20_000 });
  });

  const counting = (rules) =>
    openGame({
      start: () => 0,
      step: (made) => made + 1,
      status: (made) => (made < 3 ? { toMove: [0] } : WON),
      moves: () => [1],
      ...rules,
    });

  test.each([
    ["may have secrets", rockPaperScissors],
    ["move at once", counting({ status: () => ({ toMove: [0, 1] }) })],
    ["more than two seats", counting({ status: (made) => ({ toMove: [made] }) })],
    [
      "over 1,000,000 ways",
      counting({ step: (_, __, { random }) => random.shuffle(range(52))[0] }),
    ],
  ])("a game is told why it is not covered: %s", (why, game) => {
    expect(solve(game)).toMatchObject({ type: "uncovered", why: expect.stringContaining(why) });
  });

  test("a game may be far deeper than the stack", () => {
    const long = counting({ status: (made) => (made < 50_000 ? { toMove: [made % 2] } : WON) });
    expect(solve(long)).toMatchObject({ value: [1, 0], line: { length: 50_000 } });
  });
});

test("a sure win through six faces of a die is worth exactly 1", () => {
  expect(solve(listedGame([{ seat: 0, moves: [Array(6).fill(1)] }, WON])).value).toEqual([1, 0]);
});

test.each([
  [(isMet) => ({ outcomes: Array(2).fill(isMet ? "won" : "lost") }), [1, 1]],
  [(isMet) => ({ outcomes: ["draw", "draw"], scores: Array(2).fill(isMet ? 5 : 0) }), [5, 5]],
])("partners in a large game are not taken for opponents: %#", (ending, value) => {
  const game = openGame({
    start: () => "",
    step: (picks, move) => picks + move,
    status: (picks) =>
      picks.length < 7 ? { toMove: [picks.length % 2] } : ending(picks === "3333333"),
    moves: () => range(4),
  });
  expect(solve(game)).toMatchObject({ value, best: [3], isPruned: false });
});

test("scores are played for, and not only the win", () => {
  expect(solve(coinsInARow([8, 15, 3, 7]))).toMatchObject({ value: [22, 11], best: ["right"] });
});
