import type { JSX } from "preact";
import { StyledText } from "../../board/styled-text.js";
import type { DevStatus } from "../api.js";

const NO_SEATS = { seats: [] };

/** What `turnwise test` says of each game as it is now. A failure is shown at once. */
export function Laws({ status }: { status: DevStatus }): JSX.Element {
  // A save calls off the check of the one before it, even if it then fails to load.
  const pending = status.error === undefined ? "checking…" : "not checked yet";
  return (
    <>
      {Object.entries(status.laws).map(([game, verdict]) => (
        <details key={game} open={verdict !== null && verdict.laws !== "hold"}>
          <summary>
            Laws of {game}{" "}
            <span
              class={`tw-badge ${verdict ? (verdict.laws === "hold" ? "tw-won" : "tw-lost") : ""}`}
            >
              {verdict?.laws ?? pending}
            </span>
          </summary>
          <pre>{verdict && <StyledText text={verdict.report} snapshot={NO_SEATS} />}</pre>
        </details>
      ))}
    </>
  );
}
