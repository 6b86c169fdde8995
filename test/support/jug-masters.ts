import { pour } from "../../src/games/jugs/puzzle.js";

/** A master written directly against MonadGame, with any of its three parts swapped for a wrong one. */
export function masterWith({
  isDone = (jugs, goal) => jugs[goal.jug].amount === goal.amount,
  show = (jugs, goal) => ({ jugs, goal }),
  move = (jugs, message) => pour(jugs, message).value ?? jugs,
} = {}) {
  const master = (m, jugs, goal) =>
    isDone(jugs, goal)
      ? m.pure(undefined)
      : m.flatMap(m.gmAction(show(jugs, goal)), (message) => master(m, move(jugs, message), goal));
  return master;
}

const change = (jugs, index, litres) =>
  jugs.with(index, { ...jugs[index], amount: jugs[index].amount + litres });

export const WRONG_MASTERS = {
  "ends early": (m, jugs, goal) => m.map(m.gmAction({ jugs, goal }), () => undefined),
  "never ends": masterWith({ isDone: () => false }),
  "wrong goal": masterWith({
    show: (jugs, goal) => ({ jugs, goal: { ...goal, amount: goal.amount + 1 } }),
  }),
  "wrong capacity": masterWith({
    move: (jugs, message) =>
      pour(jugs, message).value.map((jug) => ({ ...jug, capacity: jug.capacity + 1 })),
  }),
  overfills: masterWith({
    move: (jugs, { from, to }) =>
      change(change(jugs, to, jugs[from].amount), from, -jugs[from].amount),
  }),
  "changes the untouched jug": masterWith({
    move: (jugs, { from, to }) => change(pour(jugs, { from, to }).value, 3 - from - to, 1),
  }),
};
