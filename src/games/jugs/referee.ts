import type { Random, Refereeing, RuleGroup, Terms } from "turnwise";
import { range } from "turnwise/base";
import { afterMove, isSolved, jugsOf, OUTSIDE, type PlayerMsg, type Puzzle } from "./puzzle.js";
import { type JugTypes, rules } from "./rules.js";

const amountsOf = ({ jugs }: Puzzle): number[] => jugs.map(({ amount }) => amount);
const capacitiesOf = ({ jugs }: Puzzle): number[] => jugs.map(({ capacity }) => capacity);
const listed = (litres: unknown): string => [litres].flat().join(", ");

type Group = RuleGroup<JugTypes>;
type IsSuch = (move: PlayerMsg, jugs: number) => boolean;

const illegal = (name: string, what: string, isSuch: IsSuch): Group => ({
  name,
  summary: `a pour ${what} changes nothing`,
  isIllegal: true,
  inMove: (puzzle, move) => isSuch(move, puzzle.jugs.length) && !afterMove(puzzle, move).ok,
});
const isPast: IsSuch = ({ from, to }, jugs) => Math.max(from, to) >= jugs;
const isBefore: IsSuch = ({ from, to }) => Math.min(from, to) < 0;
const NOT_A_NUMBER: Group = {
  name: "not-a-number",
  summary: "letters in place of a jug change nothing",
  isIllegal: true,
  optional: true,
};
const SOLVED_START: Group = {
  name: "solved-start",
  summary: "a goal that is met at the start wins",
  optional: true,
  inSetup: isSolved,
};

/** How programs of Jugs speak. */
export const referee: Refereeing<JugTypes> = {
  noun: "pour",
  places: { from: 0, to: 0, jug: 0, jugs: 0 },
  facts: {
    capacities: { of: ({ view }) => capacitiesOf(view), say: () => "" },
    amounts: {
      of: ({ view }) => amountsOf(view),
      say: (amounts) => `the jugs hold ${listed(amounts)}`,
      title: "The amounts on the screen",
    },
  },

  moveParts({ from, to }, { tap, drain }) {
    const action = tap && from === OUTSIDE ? "fill" : drain && to === OUTSIDE ? "empty" : "pour";
    const source = action === "fill" ? undefined : from;
    const target = action === "empty" ? undefined : to;
    return { action, from: source, to: target, jugs: [source ?? [], target ?? []].flat() };
  },

  setupParts: (puzzle) => ({
    count: puzzle.jugs.length,
    capacities: capacitiesOf(puzzle),
    amounts: amountsOf(puzzle),
    capacity: capacitiesOf(puzzle),
    amount: amountsOf(puzzle),
    goal: puzzle.goalAmounts ?? puzzle.goal.amount,
    jug: puzzle.goal.jug,
  }),

  groups: (terms) => [
    illegal("same-jug", "from a jug into itself", ({ from, to }) => from === to),
    illegal("no-such-jug", "with a jug past the last", isPast),
    // Where jugs have names, none comes before the first.
    ...(terms.spelled.has("names")
      ? []
      : [illegal("negative-index", "with a jug before the first", isBefore)]),
    NOT_A_NUMBER,
    ...(isDrawn(terms) ? [SOLVED_START] : []),
  ],

  moves(puzzle, random, { spelled }) {
    const [last, jug] = [puzzle.jugs.length - 1, random.int(puzzle.jugs.length)];
    // A program that wraps or clamps the number will move water, and so give itself away.
    const before = puzzle.tap || puzzle.drain ? -2 : -1;
    const strangers = spelled.has("names") ? [last + 1] : [last + 1, before];
    const odd = strangers.flatMap((stranger) => [
      { from: stranger, to: jug },
      { from: jug, to: stranger },
    ]);
    return [...rules.moves(puzzle, 0), { from: jug, to: jug }, ...odd];
  },

  cases({ before, move }) {
    const [source, target] = [before!.jugs[move!.from], before!.jugs[move!.to]];
    if (!source || !target) return [`${move!.from} to ${move!.to}`];
    const surplus = Math.sign(source.amount - (target.capacity - target.amount));
    const isAlike = source.amount === target.amount && source.capacity === target.capacity;
    const canFlow = source.amount > 0 && target.amount < target.capacity;
    return [
      `${move!.from} to ${move!.to}`,
      `${surplus}, ${canFlow}`,
      ...(isAlike && canFlow ? ["alike", `alike, ${surplus}`] : []),
    ];
  },

  plant: (terms, random) => (isDrawn(terms) ? drawPuzzle(terms, random) : undefined),

  explain(subject, { view, status }, { shown, ending }) {
    if (subject === "amounts")
      return `The jugs should hold ${listed(amountsOf(view))}, not ${listed(shown.amounts)}.`;
    if (subject === "capacities")
      return `The capacities should be ${listed(capacitiesOf(view))}, not ${listed(shown.capacities)}.`;
    return status.outcomes && ending !== "won"
      ? "By the rules the goal is now met, but the game is not won."
      : undefined;
  },
};

/** Whether the program is told its whole puzzle, and the dialogue leaves the choice to us. */
function isDrawn({ options, used }: Terms<JugTypes>): boolean {
  const tells = (...names: string[]): boolean => names.some((name) => used.has(name));
  const hasWater = tells("amounts", "amount1") || options.tap === true;
  return (
    (options.jugs ?? options.goal) === undefined &&
    tells("capacities", "capacity1") &&
    hasWater &&
    tells("goal")
  );
}

/** A goal that some pours lead to. With a tap there are two jugs, as in the usual puzzle, and else three. */
function drawPuzzle(terms: Terms<JugTypes>, random: Random): JugTypes["input"] {
  const { options, used } = terms;
  const sizes = range(options.tap && !used.has("capacity3") ? 2 : 3).map(() => 2 + random.int(11));
  const isTwin = random.int(4) === 0;
  const capacities = isTwin ? sizes.with(1, sizes[0]!) : sizes;
  const drawn = capacities.map((most) => random.pick([0, most, random.int(most + 1)]));
  const isToldAmounts = used.has("amounts") || used.has("amount1");
  const amounts = drawn.map((amount, jug) =>
    isToldAmounts ? (isTwin && jug === 1 ? drawn[0]! : amount) : 0,
  );
  const start: Puzzle = {
    tap: options.tap,
    drain: options.drain,
    jugs: jugsOf(capacities, amounts),
    goal: { jug: 0, amount: 0 },
  };

  const { jugs } = range(random.int(20)).reduce((puzzle) => {
    const next = afterMove(puzzle, random.pick([...rules.moves(puzzle, 0)]));
    return next.ok ? next.value : puzzle;
  }, start);
  const jug = random.int(jugs.length);
  const { amount } = jugs[jug]!;
  // A goal that some jug holds at the start is for the rule solved-start, and so is rare.
  if (amount === 0 || (amounts.includes(amount) && (amounts[jug] !== amount || random.int(8) > 0)))
    return drawPuzzle(terms, random);
  // A program that is not told which jug takes the amount in any.
  return { jugs: start.jugs, goal: used.has("jug") ? { jug, amount } : { amount } };
}
