import type { Random } from "turnwise";
import { range } from "turnwise/base";
import { BASIC_RULE } from "../../../core/referee.js";
import { type Jug, jugsOf, type PlayerMsg, pour, type Puzzle } from "../puzzle.js";
import { rules } from "../rules.js";
import { isMet, RULE, type Task } from "./table.js";
import type { JugTurn } from "./turn.js";

const MOST_POSITIONS = 5000;
const LONGEST_GAME = 60;

export interface Tactic {
  readonly rule: string;
  /** How many pours to wander for, before making for the goal. */
  readonly detour: number;
  /** Makes an impossible pour of a possible one that has the last jug at one end. */
  readonly spoil?: (move: PlayerMsg, last: number) => PlayerMsg;
}

export const TACTICS: readonly Tactic[] = [
  { rule: BASIC_RULE, detour: 0 },
  { rule: BASIC_RULE, detour: 6 },
  { rule: BASIC_RULE, detour: 20 },
  { rule: RULE.sameJug, detour: 7, spoil: ({ from }) => ({ from, to: from }) },
  { rule: RULE.noSuchJug, detour: 7, spoil: (move, last) => misnamed(move, last, last + 1) },
  { rule: RULE.negativeIndex, detour: 7, spoil: (move, last) => misnamed(move, last, -1) },
  { rule: RULE.solvedStart, detour: 0 },
];

/** A program that wraps or clamps the number will move water, and so give itself away. */
function misnamed({ from, to }: PlayerMsg, jug: number, number: number): PlayerMsg {
  return from === jug ? { from: number, to } : { from, to: number };
}

interface Position {
  readonly jugs: readonly Jug[];
  /** The move with which the shortest way here begins. */
  readonly first?: PlayerMsg;
}

export function nextPour(
  { goal }: Task,
  { detour, spoil }: Tactic,
  turns: readonly JugTurn[],
  random: Random,
): PlayerMsg | undefined {
  const { jugs } = turns.at(-1)!;
  if (isMet({ jugs, goal }) || turns.length > LONGEST_GAME) return undefined;
  if (turns.length > detour) {
    for (const position of reachable(jugs)) if (isMet({ ...position, goal })) return position.first;
    return undefined;
  }
  const pours = random.shuffle(poursFrom(jugs)).filter((next) => !isMet({ ...next, goal }));
  const stirring = pours.filter((next) => keyOf(next.jugs) !== keyOf(jugs));
  if (spoil && turns.length % 2 === 0) {
    const last = jugs.length - 1;
    const telling = stirring.find(({ first }) => first!.from === last || first!.to === last);
    return spoil(telling?.first ?? { from: 0, to: last }, last);
  }
  return (random.int(5) === 0 ? pours[0] : (stirring[0] ?? pours[0]))?.first;
}

/** Three jugs, and a goal that takes some pours to reach, or else none at all. */
export function drawTask(isSolved: boolean, random: Random): Puzzle {
  for (;;) {
    const capacities = range(3).map(() => 2 + random.int(11));
    const amounts = capacities.map((most) => random.pick([0, most, random.int(most + 1)]));
    const jugs = jugsOf(capacities, amounts);
    const jug = random.int(jugs.length);
    const { amount } = (isSolved ? jugs : random.pick([...reachable(jugs)]).jugs)[jug]!;
    if (amount > 0 && isSolved === amounts.includes(amount)) return { jugs, goal: { jug, amount } };
  }
}

/** Breadth first. The solver is no use here: it knows one kind of goal. */
function* reachable(jugs: readonly Jug[]): Iterable<Position> {
  const found = new Map<string, Position>([[keyOf(jugs), { jugs }]]);
  for (const position of found.values()) {
    yield position;
    if (found.size > MOST_POSITIONS) continue;
    for (const next of poursFrom(position.jugs)) {
      const key = keyOf(next.jugs);
      if (!found.has(key)) found.set(key, { jugs: next.jugs, first: position.first ?? next.first });
    }
  }
}

function poursFrom(jugs: readonly Jug[]): Position[] {
  return [...rules.moves({ jugs, goal: { jug: 0, amount: 0 } }, 0)].flatMap((first) => {
    const poured = pour(jugs, first);
    return poured.ok ? { jugs: poured.value, first } : [];
  });
}

function keyOf(jugs: readonly Jug[]): string {
  return jugs.map(({ amount }) => amount).join();
}
