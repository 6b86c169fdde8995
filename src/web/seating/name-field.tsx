import type { JSX } from "preact";
import { Field } from "../../board/preact.js";
import { isText } from "../saved/checks.js";
import { storeAt } from "../saved/storage.js";

const player = storeAt<string>("turnwise-player:", isText);

/** The name that was last given in this browser. */
export function rememberedName(): string | undefined {
  return player.get("name");
}

function rememberName(name: string | undefined): void {
  if (name === undefined) player.remove("name");
  else player.set("name", name);
}

interface NameProps {
  readonly initial: string | undefined;
  readonly onChange: (name: string | undefined) => void;
}

export function NameField({ initial, onChange }: NameProps): JSX.Element {
  return (
    <Field label="Your name" note="The others see it. You may leave it out.">
      <input
        maxLength={40}
        autocomplete="nickname"
        defaultValue={initial}
        onInput={(event) => onChange(event.currentTarget.value.trim() || undefined)}
      />
    </Field>
  );
}

/** The remembered name, and a field that changes it. */
export function OwnNameField(): JSX.Element {
  return <NameField initial={rememberedName()} onChange={rememberName} />;
}
