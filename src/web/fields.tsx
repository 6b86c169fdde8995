import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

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
    <label class="field">
      <span>{label}</span>
      {children}
      {note && <small>{note}</small>}
    </label>
  );
}

interface Control<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** The browser refuses the form while this is empty or out of range, so only good values are passed on. */
export function NumberField({
  label,
  value,
  onChange,
  min,
  max,
}: Control<number> & { min: number; max?: number }): JSX.Element {
  return (
    <Field label={label}>
      <input
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        defaultValue={String(value)}
        onInput={({ currentTarget: input }) =>
          input.validity.valid && onChange(input.valueAsNumber)
        }
      />
    </Field>
  );
}

export function Tick({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** One of a few, side by side. */
export function Choice<Value extends string | number>({
  label,
  value,
  onChange,
  among,
}: Control<Value> & { among: readonly Value[] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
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

export function NameField({
  onChange,
}: {
  onChange: (name: string | undefined) => void;
}): JSX.Element {
  return (
    <Field label="Your name" note="The others see it. You may leave it out.">
      <input
        maxLength={40}
        autocomplete="nickname"
        onInput={(event) => onChange(event.currentTarget.value.trim() || undefined)}
      />
    </Field>
  );
}
