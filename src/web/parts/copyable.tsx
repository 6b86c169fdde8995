import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** A link or a few lines to hand on, with a button that copies them. */
export function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [said, setSaid] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setSaid("Copied.");
    } catch {
      // Over plain HTTP a page has no clipboard but this one.
      setSaid(document.execCommand("copy") ? "Copied." : "It is selected, for you to copy.");
    }
  }

  const lines = text.split("\n").length;
  const common = {
    ref: field,
    readOnly: true,
    value: text,
    onFocus: () => field.current?.select(),
  };
  return (
    <div class="tw-invitation">
      <label class="tw-field">
        <span>{label}</span>
        {lines > 1 ? <textarea {...common} rows={lines + 1} /> : <input {...common} />}
      </label>
      <button class="tw-primary" onClick={() => void copy()}>
        Copy
      </button>
      <small role="status">{said}</small>
    </div>
  );
}
