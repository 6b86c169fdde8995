import type { JSX } from "preact";
import { count } from "turnwise/base";
import type { OptionsProps } from "turnwise/board";
import { Choice, NumberField } from "turnwise/preact";
import type { jugs as game } from "../game.js";
import type { Jug, Puzzle } from "../puzzle.js";
import type { JugTypes } from "../rules.js";
import { Still } from "./vessel.js";

const FEWEST_JUGS = 2;
/** As many as have a key of their own. */
const MOST_JUGS = 10;

export const CLASSIC: Puzzle = {
  jugs: [
    { capacity: 8, amount: 8 },
    { capacity: 5, amount: 0 },
    { capacity: 3, amount: 0 },
  ],
  goal: { jug: 0, amount: 4 },
};

export function faultInOptions({ jugs, goal }: JugTypes["input"]): string | undefined {
  if (jugs === undefined || goal === undefined) return undefined;
  const { capacity, amount } = jugs[goal.jug]!;
  const water = jugs.reduce((sum, jug) => sum + jug.amount, 0);
  const wanted = count(goal.amount, "litre");
  if (goal.amount > capacity) return `Jug #${goal.jug} is too small for the goal of ${wanted}.`;
  if (goal.amount > water) return `There is too little water for the goal of ${wanted}.`;
  return goal.amount === amount
    ? `Jug #${goal.jug} already holds the goal of ${wanted}.`
    : undefined;
}

export function Setup({
  options: { difficulty, jugs, goal },
  onChange,
}: OptionsProps<typeof game>): JSX.Element {
  return (
    <>
      <Choice
        label="Puzzle"
        among={["easy", "medium", "hard", "my own"] as const}
        value={difficulty ?? "my own"}
        onChange={(chosen) => onChange(chosen === "my own" ? CLASSIC : { difficulty: chosen })}
      />
      {jugs && goal && <Editor puzzle={{ jugs, goal }} onChange={onChange} />}
    </>
  );
}

function Editor({
  puzzle,
  onChange,
}: {
  puzzle: Puzzle;
  onChange: (puzzle: Puzzle) => void;
}): JSX.Element {
  const { jugs, goal } = puzzle;
  const change = (index: number, jug: Partial<Jug>): void =>
    onChange({ goal, jugs: jugs.with(index, { ...jugs[index]!, ...jug }) });
  function resize(resized: readonly Jug[]): void {
    if (resized.length < FEWEST_JUGS || resized.length > MOST_JUGS) return;
    onChange({ jugs: resized, goal: { ...goal, jug: Math.min(goal.jug, resized.length - 1) } });
  }

  return (
    <>
      <Still {...puzzle} />
      {jugs.map(({ capacity, amount }, index) => (
        <div class="tw-field-row" key={index}>
          <NumberField
            label={`Size of jug #${index}`}
            min={1}
            value={capacity}
            onChange={(litres) => change(index, { capacity: litres })}
          />
          <NumberField
            label={`Water in jug #${index}`}
            min={0}
            value={amount}
            onChange={(litres) => change(index, { amount: litres })}
          />
        </div>
      ))}
      <div class="tw-actions">
        <button
          type="button"
          aria-disabled={jugs.length >= MOST_JUGS}
          onClick={() => resize([...jugs, { capacity: 4, amount: 0 }])}
        >
          Add a jug
        </button>
        <button
          type="button"
          aria-disabled={jugs.length <= FEWEST_JUGS}
          onClick={() => resize(jugs.slice(0, -1))}
        >
          Remove one
        </button>
      </div>
      <Choice
        label="The goal’s jug"
        among={[...jugs.keys()]}
        value={goal.jug}
        onChange={(jug) => onChange({ jugs, goal: { ...goal, jug } })}
      />
      <NumberField
        label="The goal’s litres"
        min={0}
        value={goal.amount}
        onChange={(amount) => onChange({ jugs, goal: { ...goal, amount } })}
      />
    </>
  );
}
