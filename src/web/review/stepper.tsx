import type { JSX } from "preact";
import { useKeys } from "../../board/preact.js";

const STEP_KEYS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

interface StepperProps {
  readonly step: number;
  readonly last: number;
  readonly label: string;
  /** It may be given a step beyond either end. */
  readonly onStep: (step: number) => void;
}

/** Goes through a review by buttons, a slider or the arrow keys. */
export function Stepper({ step, last, label, onStep }: StepperProps): JSX.Element {
  useKeys((key) => {
    const by = STEP_KEYS.get(key);
    if (by !== undefined) onStep(step + by);
    return by !== undefined;
  });
  return (
    <div class="tw-stepper">
      <button
        aria-label="Previous move"
        aria-disabled={step === 0}
        onClick={() => onStep(step - 1)}
      >
        ←
      </button>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={label}
        min={0}
        max={last}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <button aria-label="Next move" aria-disabled={step === last} onClick={() => onStep(step + 1)}>
        →
      </button>
    </div>
  );
}
