import type { JSX } from "preact";

export function Loading(): JSX.Element {
  return (
    <p class="tw-loading" role="status">
      Loading…
    </p>
  );
}
