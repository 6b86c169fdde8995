import type { Random, Result, Script, TesterFailure, Trials } from "turnwise";
import { mapError, mostlySmall, range, smallerThan } from "turnwise/base";
import type { JugMaster } from "./master.js";
import {
  isEmptying,
  isFilling,
  isSolved,
  type Jug,
  jugsOf,
  type PlayerMsg,
  pour,
  type Puzzle,
} from "./puzzle.js";
import { referee } from "./referee.js";
import { type JugTypes, rules } from "./rules.js";
import { type TestFailure, testOneStep, testUntilDone } from "./testers.js";

const LARGEST = Number.MAX_SAFE_INTEGER;
/** Up to here, a master may pour a litre at a time, or keep its jugs in a small array. */
const SMALL = { litres: 1000, jugs: 10 };

function puzzle(capacities: number[], amounts: number[], jug: number, amount: number): Puzzle {
  return { jugs: jugsOf(capacities, amounts), goal: { jug, amount } };
}

/** One of the public testers, with its failure in the checker's words. */
function tester(
  test: (master: JugMaster) => Result<void, TestFailure>,
): (master: JugMaster) => Result<void, TesterFailure<JugTypes>> {
  return (master) =>
    mapError(test(master), ({ puzzle: options, ...seen }) => ({
      kind: seen.actual.type === "Threw" ? "crash" : "wrong",
      options,
      ...seen,
    }));
}

export const trials: Trials<JugTypes> = {
  master: {
    exportName: "jugGame",
    argumentsFor: ({ jugs, goal }) => [jugs, goal],
    testers: { testOneStep: tester(testOneStep), testUntilDone: tester(testUntilDone) },
  },

  groups: [
    {
      name: "same-jug",
      summary: "a pour from a jug into itself is refused",
      inMove: (_, { from, to }) => from === to,
    },
    {
      name: "no-such-jug",
      summary: "a number past the last jug is refused",
      inMove: ({ jugs }, { from, to }) => Math.max(from, to) >= jugs.length,
    },
    {
      name: "negative-index",
      summary: "a negative number is refused",
      inMove: (now, move) =>
        Math.min(move.from, move.to) < 0 && !isFilling(now, move) && !isEmptying(now, move),
    },
    {
      name: "solved-start",
      summary: "a goal that is met at the start ends the game at once",
      inSetup: isSolved,
    },
    {
      name: "zero-capacity",
      summary: "a jug may hold nothing at all",
      inSetup: ({ jugs }) => jugs.some(({ capacity }) => capacity === 0),
    },
    {
      name: "large-numbers",
      summary: "there may be over 10 jugs, and over 1,000 litres, up to 2^53-1",
      inSetup: ({ jugs, goal }) =>
        jugs.length > SMALL.jugs ||
        goal.amount > SMALL.litres ||
        jugs.some(({ capacity }) => capacity > SMALL.litres),
    },
  ],

  setups: [
    puzzle([1, 2], [0, 2], 0, 1),
    puzzle([2, 2], [1, 1], 0, 2), // equal jugs
    puzzle([3, 2], [3, 0], 1, 1), // the wrong jug comes to hold the amount
    puzzle([2, 3], [2, 3], 1, 1), // all full
    puzzle([2, 3], [0, 0], 0, 1), // all empty
    puzzle([2, 3], [2, 0], 0, 0), // the goal is to empty a jug
    puzzle([2, 3], [1, 3], 0, 1), // met at the start
    puzzle([2, 3], [0, 3], 0, 0),
    puzzle([3], [2], 0, 2),
    puzzle([0, 2, 1], [0, 2, 0], 2, 1),
    puzzle([0, 2], [0, 1], 0, 1),
    puzzle([2, 3], [0, 3], 0, 3), // more than the jug can hold
    puzzle([2, 3, 4], [0, 0, 4], 0, 1),
    puzzle([3, 3, 3], [2, 2, 2], 2, 0),
    puzzle([1000, 700], [1000, 0], 0, 300), // past the small numbers that some languages intern
    puzzle([2 ** 32 + 2, 2 ** 31 + 1], [2 ** 32 + 2, 0], 0, 1),
    puzzle([LARGEST, LARGEST - 1], [LARGEST - 2, LARGEST - 5], 0, LARGEST - 1), // a sum past 2^53
    puzzle([7, 4, 5], [5, 2, 2], 2, 1),
    puzzle([8, 5, 3], [8, 0, 0], 0, 4),
    puzzle([5, 4, 3, 2], [5, 0, 3, 0], 3, 1),
  ],

  drawSetup(random) {
    const most = random.pick([4, 9, 9, 20, 20, 100, 300, 100_000, 2 ** 30]);
    const scale = most === 2 ** 30 ? random.pick([1, 2 ** 22 + 1]) : 1;
    const jugs = range(
      random.int(50) === 0 ? 1 : mostlySmall(random, 2, 4, random.int(8) === 0 ? 100 : 12),
    ).map((): Jug => {
      const capacity = random.int(20) === 0 ? 0 : 1 + random.int(most);
      const amount = random.pick([0, capacity, random.int(capacity + 1)]);
      return { capacity: capacity * scale, amount: amount * scale };
    });
    const jug = random.int(jugs.length);
    const amount = random.int(3) === 0 ? random.int(most + 1) : stirred(jugs, random)[jug]!.amount;
    // In 32 bits, this would be the amount that can be reached.
    const lookalike = amount + (random.int(20) === 0 ? 2 ** 32 : 0);
    return { jugs, goal: { jug, amount: lookalike } };
  },

  probes({ jugs }) {
    const last = jugs.length - 1;
    const strangers = [-1, last + 1].flatMap((index) => [
      { from: index, to: 0 },
      { from: 0, to: index },
    ]);
    return [...range(jugs.length).map((index) => ({ from: index, to: index })), ...strangers];
  },

  drawProbe({ jugs }, random) {
    const index = (): number => random.int(jugs.length + 6) - 3;
    const far = random.pick([-jugs.length, -jugs.length - 1, 10 + jugs.length, 256, 2 ** 31 - 1]);
    const [from, to] = [index(), index()];
    const move = random.pick([
      { from, to },
      { from, to },
      { from, to: far },
      { from: far, to },
    ]);
    // One missing jug at both ends breaks two rules, and either rejection would be right.
    return move.from === move.to && jugs[move.to] === undefined ? { from: 0, to: 0 } : move;
  },

  // The listed moves never change, so a walk need not list them again at each step.
  repertoire: (start) => [...rules.moves(start, 0)],

  *simpler(script) {
    if (script.options.goalAmounts) return;
    for (const index of script.options.jugs.keys()) yield withoutJug(script, index);
    yield* withLessWater(script);
  },

  referee,
};

/** The jugs some pours later, for a goal that can be reached. */
function stirred(jugs: readonly Jug[], random: Random): readonly Jug[] {
  return range(4 * jugs.length).reduce((before) => {
    const after = pour(before, { from: random.int(jugs.length), to: random.int(jugs.length) });
    return after.ok ? after.value : before;
  }, jugs);
}

function withoutJug({ options, moves }: Script<JugTypes>, gone: number): Script<JugTypes> {
  const { jugs, goal } = options;
  const shift = (index: number): number => (index > gone ? index - 1 : index);
  const isKept = ({ from, to }: PlayerMsg): boolean => from !== gone && to !== gone;
  return {
    options: {
      ...options,
      jugs: jugs.toSpliced(gone, 1),
      goal: { ...goal, jug: Math.min(shift(goal.jug), jugs.length - 2) },
    },
    moves: moves.filter(isKept).map(({ from, to }) => ({ from: shift(from), to: shift(to) })),
  };
}

/** Lowers each number: first wherever it stands, as a fault may need them equal, and then alone. */
function* withLessWater({ options, moves }: Script<JugTypes>): Iterable<Script<JugTypes>> {
  const { jugs, goal } = options;
  const numbers = [
    goal.amount,
    ...jugs.map(({ capacity }) => capacity),
    ...jugs.map(({ amount }) => amount),
  ];
  const rebuilt = ([amount, ...rest]: number[]): Script<JugTypes> => ({
    options: {
      ...options,
      ...puzzle(rest.slice(0, jugs.length), rest.slice(jugs.length), goal.jug, amount!),
    },
    moves,
  });
  if (numbers.some((value) => value > 1))
    yield rebuilt(numbers.map((value) => Math.ceil(value / 2)));
  for (const [index, value] of numbers.entries()) {
    const isShared = numbers.lastIndexOf(value) > index;
    for (const less of smallerThan(value)) {
      if (isShared) yield rebuilt(numbers.map((other) => (other === value ? less : other)));
      yield rebuilt(numbers.with(index, less));
    }
  }
}
