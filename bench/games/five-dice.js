// Thirteen turns alone. Each has up to three throws of five dice, and fills one of thirteen boxes.
import { defineStepGame, hidesNothing, ranked, withCapabilities } from "turnwise";
import * as z from "zod";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function pointsFor(box, dice) {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const pips of dice) counts[pips - 1]++;
  if (box < 6) return counts[box] * (box + 1);
  const alike = Math.max(...counts);
  const hasRun = (length) => counts.map(Math.sign).join("").includes("1".repeat(length));
  if (box === 6 || box === 7) return alike >= box - 3 ? sum(dice) : 0;
  if (box === 8) return alike === 3 && counts.includes(2) ? 25 : 0;
  if (box === 9 || box === 10) return hasRun(box - 5) ? 10 * (box - 6) : 0;
  if (box === 11) return alike === 5 ? 50 : 0;
  return sum(dice);
}

// Each bit of `keep` holds one die.
const THROWS = Array.from({ length: 31 }, (_, keep) => ({ keep }));

const rules = defineStepGame({
  name: "five-dice",
  version: 1,
  options: z.object({}),
  move: z.union([z.object({ keep: z.int() }), z.object({ box: z.int() })]),
  start: () => ({ dice: [], throws: 0, boxes: Array(13).fill(null) }),
  step({ dice, throws, boxes }, { keep, box }, { random }) {
    if (box !== undefined)
      return { dice: [], throws: 0, boxes: boxes.with(box, pointsFor(box, dice)) };
    const thrown = [0, 1, 2, 3, 4].map((die) =>
      (keep >> die) & 1 ? dice[die] : 1 + random.int(6),
    );
    return { dice: thrown.toSorted((one, other) => one - other), throws: throws + 1, boxes };
  },
  status: ({ boxes }) =>
    boxes.includes(null)
      ? { toMove: [0] }
      : ranked([sum(boxes) + (sum(boxes.slice(0, 6)) >= 63 ? 35 : 0)]),
  view: (state) => state,
  moves({ throws, boxes }) {
    if (throws === 0) return [{ keep: 0 }];
    const moves = throws < 3 ? [...THROWS] : [];
    for (let box = 0; box < boxes.length; box++) if (boxes[box] === null) moves.push({ box });
    return moves;
  },
});

export default withCapabilities(rules, { sample: hidesNothing });
