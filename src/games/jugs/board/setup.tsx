import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { sum } from "turnwise/base";
import type { OptionsProps } from "turnwise/board";
import { Choice, NumberField, Tick } from "turnwise/preact";
import type { jugs as game } from "../game.js";
import { goalFields, goalInWords, goalLevel, type WrittenGoal } from "../goal.js";
import { isSolved, type Jug, type Puzzle } from "../puzzle.js";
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

/** The puzzle that the options spell out, unless they leave it to be dealt. */
function puzzleOf({ jugs, goal, ...houseRules }: JugTypes["input"]): Puzzle | undefined {
  if (jugs === undefined || goal === undefined) return undefined;
  const filled = jugs.map(({ capacity, amount = 0 }) => ({ capacity, amount }));
  return { ...houseRules, jugs: filled, ...goalFields(goal) };
}

export function faultInOptions(options: JugTypes["input"]): string | undefined {
  const puzzle = puzzleOf(options);
  if (puzzle === undefined) return undefined;
  const { jugs, goal, tap, drain, anyJug, goalAmounts } = puzzle;
  const wanted = `the goal of ${goalInWords(puzzle).litres}`;
  const tooSmall = jugs.map(({ capacity }, jug) => capacity < (goalLevel(puzzle, jug) ?? 0));
  if (anyJug && !tooSmall.includes(false)) return `Every jug is too small for ${wanted}.`;
  if (!anyJug && tooSmall.includes(true))
    return `Jug #${tooSmall.indexOf(true)} is too small for ${wanted}.`;

  const water = sum(jugs.map(({ amount }) => amount));
  const needed = sum(goalAmounts ?? [goal.amount]);
  if (needed > water && !tap) return `There is too little water for ${wanted}.`;
  if (goalAmounts && needed < water && !drain) return `There is too much water for ${wanted}.`;

  if (!isSolved(puzzle)) return undefined;
  if (goalAmounts) return `The jugs already hold ${wanted}.`;
  return `${anyJug ? "A jug" : `Jug #${goal.jug}`} already holds ${wanted}.`;
}

export function Setup({ options, onChange }: OptionsProps<typeof game>): JSX.Element {
  const puzzle = puzzleOf(options);
  // A difficulty replaces the puzzle in the options, and "my own" must bring it back.
  const own = useRef(CLASSIC);
  if (puzzle) own.current = puzzle;
  return (
    <>
      <Choice
        label="Puzzle"
        among={["easy", "medium", "hard", "my own"] as const}
        value={options.difficulty ?? "my own"}
        onChange={(chosen) => onChange(chosen === "my own" ? own.current : { difficulty: chosen })}
      />
      {puzzle && <Editor puzzle={puzzle} onChange={onChange} />}
    </>
  );
}

interface EditorProps {
  readonly puzzle: Puzzle;
  readonly onChange: (puzzle: Puzzle) => void;
}

function Editor({ puzzle, onChange }: EditorProps): JSX.Element {
  const { jugs, goal, tap = false, drain = false, goalAmounts } = puzzle;
  const change = (index: number, jug: Partial<Jug>): void =>
    onChange({ ...puzzle, jugs: jugs.with(index, { ...jugs[index]!, ...jug }) });
  function resize(resized: readonly Jug[]): void {
    if (resized.length < FEWEST_JUGS || resized.length > MOST_JUGS) return;
    onChange({
      ...puzzle,
      jugs: resized,
      goal: { ...goal, jug: Math.min(goal.jug, resized.length - 1) },
      goalAmounts: goalAmounts && resized.map((_, jug) => goalAmounts[jug] ?? 0),
    });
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
      <Tick
        label="A tap, to fill any jug"
        value={tap}
        onChange={(has) => onChange({ ...puzzle, tap: has })}
      />
      <Tick
        label="A drain, to empty any jug"
        value={drain}
        onChange={(has) => onChange({ ...puzzle, drain: has })}
      />
      <GoalEditor puzzle={puzzle} onChange={onChange} />
    </>
  );
}

function GoalEditor({ puzzle, onChange }: EditorProps): JSX.Element {
  const { goal, anyJug, goalAmounts, ...rest } = puzzle;
  const change = (written: WrittenGoal): void => onChange({ ...rest, ...goalFields(written) });
  const byKind = {
    "one jug": goal,
    "any jug": { amount: goal.amount },
    "every jug": rest.jugs.map((_, jug) => (jug === goal.jug ? goal.amount : 0)),
  };
  const kind = goalAmounts ? "every jug" : anyJug ? "any jug" : "one jug";

  return (
    <>
      <Choice
        label="The goal is for"
        among={["one jug", "any jug", "every jug"] as const}
        value={kind}
        onChange={(chosen) => change(byKind[chosen])}
      />
      {kind === "one jug" && (
        <Choice
          label="The goal’s jug"
          among={[...rest.jugs.keys()]}
          value={goal.jug}
          onChange={(jug) => change({ ...goal, jug })}
        />
      )}
      {goalAmounts?.map((amount, jug) => (
        <NumberField
          key={jug}
          label={`Goal for jug #${jug}`}
          min={0}
          value={amount}
          onChange={(litres) => change(goalAmounts.with(jug, litres))}
        />
      ))}
      {kind !== "every jug" && (
        <NumberField
          label="The goal’s litres"
          min={0}
          value={goal.amount}
          onChange={(amount) => change({ ...byKind[kind], amount })}
        />
      )}
    </>
  );
}
