import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** A link to hand on, with a button that copies it. */
export function SharedLink({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setSaid("Copied.");
    } catch {
      // Over plain HTTP a page has no clipboard but this one.
      setSaid(document.execCommand("copy") ? "Copied." : "The link is selected, for you to copy.");
    }
  }

  return (
    <div class="tw-invitation">
      <label class="tw-field">
        <span>{label}</span>
        <input ref={field} readOnly value={link} onFocus={() => field.current?.select()} />
      </label>
      <button class="tw-primary" onClick={() => void copy()}>
        Copy
      </button>
      <small role="status">{said}</small>
    </div>
  );
}
