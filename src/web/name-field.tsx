import type { JSX } from "preact";
import { Field } from "../board/preact.js";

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
