import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export const TOO_MANY_DIGITS = "That number has too many digits.";

/** A control with its label, and a note below it. */
export function Field({
  label,
  note,
  children,
}: {
  label: string;
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="tw-field">
      <span>{label}</span>
      {children}
      {note && <small>{note}</small>}
    </label>
  );
}

/** What each of the page's controls takes. */
export interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A whole number. The browser refuses the form while it is empty or out of range. */
export function NumberField({
  label,
  value,
  onChange,
  min,
  max,
}: ControlProps<number> & { min: number; max?: number }): JSX.Element {
  function read(input: HTMLInputElement): void {
    const isInexact = Math.abs(input.valueAsNumber) > Number.MAX_SAFE_INTEGER;
    input.setCustomValidity(isInexact ? TOO_MANY_DIGITS : "");
    if (input.validity.valid) onChange(input.valueAsNumber);
  }
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        defaultValue={String(value)}
        onInput={(event) => read(event.currentTarget)}
      />
    </Field>
  );
}

/** A check box. */
export function Tick({ label, value, onChange }: ControlProps<boolean>): JSX.Element {
  return (
    <label class="tw-tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** One of a few values, side by side. */
export function Choice<Value extends string | number>({
  label,
  value,
  onChange,
  among,
}: ControlProps<Value> & { among: readonly Value[] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="tw-choice">
      <legend>{label}</legend>
      <div>
        {among.map((each) => (
          <label key={each}>
            <input
              type="radio"
              name={name}
              checked={each === value}
              onChange={() => onChange(each)}
            />
            <span>{each}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
