import type { JSX } from "preact";
import { goalLevel } from "../goal.js";
import type { Puzzle } from "../puzzle.js";

/** Any more, and the marks would run together. */
const MOST_MARKS = 30;

/** All of a puzzle's jugs are equally wide, so that a litre is equally high in each. */
export function Vessel({ puzzle, index }: { puzzle: Puzzle; index: number }): JSX.Element {
  const { jugs } = puzzle;
  const { capacity, amount } = jugs[index]!;
  const goal = goalLevel(puzzle, index);
  const largest = Math.max(1, ...jugs.map((jug) => jug.capacity));
  const share = (litres: number): number => litres / (capacity || 1);
  const style = {
    "--size": capacity / largest,
    "--litre": share(largest > MOST_MARKS ? capacity : 1),
  };
  return (
    <span class="vessel" style={style} aria-hidden="true">
      <span class="glass">
        <span class="water" style={{ "--level": share(amount) }} />
      </span>
      {goal !== undefined && goal <= capacity && (
        <span class="goal" style={{ "--level": share(goal) }}>
          <span>{goal}</span>
        </span>
      )}
    </span>
  );
}

export function Still(puzzle: Puzzle): JSX.Element {
  return (
    <div class="jugs still" aria-hidden="true">
      {puzzle.jugs.map((_, index) => (
        <span class="jug" key={index}>
          <Vessel puzzle={puzzle} index={index} />
        </span>
      ))}
    </div>
  );
}
