import type { JSX } from "preact";

export type FixtureName = "tap" | "drain";

/** A picture of the tap or the drain. */
export function Fixture({ name }: { name: FixtureName }): JSX.Element {
  return name === "tap" ? (
    <svg class="fixture tap" viewBox="0 0 60 60" aria-hidden="true">
      <path d="M2 14v22M2 20h30q17 0 17 17v5H37v-4q0-7-7-7H2M21 20V8M11 7h20" />
      <path class="drop" d="M43 47q-8 11 0 11t0-11" />
    </svg>
  ) : (
    <svg class="fixture drain" viewBox="0 0 60 36" aria-hidden="true">
      <path d="M2 10q3 15 22 16v8h12v-8q19-1 22-16" />
      <ellipse cx="30" cy="10" rx="28" ry="8" />
      <path d="M18 9v2M26 7v6M34 7v6M42 9v2" />
    </svg>
  );
}
