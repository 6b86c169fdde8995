import type { JSX } from "preact";
import type { DevStatus, Inspection } from "../api.js";

interface NewsProps {
  readonly status?: DevStatus;
  readonly inspection?: Inspection;
}

/** What is wrong, above the page. */
export function News({ status, inspection }: NewsProps): JSX.Element {
  const { differences = [], match, error } = inspection ?? {};
  const errors = new Set([status?.error, status?.fault, error].filter(Boolean));
  const unlawful = Object.entries(status?.laws ?? {}).filter(
    ([, verdict]) => verdict !== null && verdict.laws !== "hold",
  );
  // The page beneath knows only that there is no such match, and is hidden.
  const isWaiting = differences.length > 0 && !match && !error;
  return (
    <div class="tw-dev-news" role="alert">
      {isWaiting && <h1>This match is waiting for a save that allows it</h1>}
      {Array.from(errors, (each) => (
        <pre key={each}>{each}</pre>
      ))}
      {differences.map((difference) => (
        <p key={difference}>{difference}</p>
      ))}
      {unlawful.map(([game, verdict]) => (
        <p key={game}>
          The laws of {game} {verdict!.laws}. The inspector has the report.
        </p>
      ))}
    </div>
  );
}
