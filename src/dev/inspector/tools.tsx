import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { usePolling } from "../../web/hooks/polling.js";
import { useTask } from "../../web/hooks/task.js";
import { type Place, routeOf, useFragment } from "../../web/route.js";
import { hasFields, isNumber } from "../../web/saved/checks.js";
import { storeAt } from "../../web/saved/storage.js";
import type { DevStatus, Inspection } from "../api.js";
import { Laws } from "./laws.js";
import { MatchPanel } from "./match-panel.js";
import { News } from "./news.js";
import { ask } from "./requests.js";

const POLL_MS = 100;
const EDITION = document.querySelector("meta[name=turnwise-edition]")?.getAttribute("content");

/** Each save reloads the page, and the author should find the inspector as they left it. */
interface Choices {
  readonly isClosed?: boolean;
  /** The version that is being looked at in a match, if that is not its latest. */
  readonly chosen?: { readonly id: string; readonly version: number };
}
const remembered = storeAt<Choices>(
  "turnwise-inspector:",
  hasFields({}, { chosen: hasFields({ version: isNumber }) }),
);

/** All that `turnwise dev` adds to the page. */
export function Tools(): JSX.Element {
  const status = useStatus();
  const route = routeOf(useFragment());
  const place: Place | undefined = "place" in route ? route.place : undefined;
  const [choices, setChoices] = useState(() => remembered.get("settings") ?? {});
  function change(changed: Choices): void {
    remembered.set("settings", { ...choices, ...changed });
    setChoices({ ...choices, ...changed });
  }

  const version = choices.chosen?.id === place?.id ? choices.chosen?.version : undefined;
  const inspection = useInspection(status && place?.id, version, status?.writes);
  const match = inspection?.match;

  return (
    <aside class="tw-dev" aria-label="Development">
      <News status={status} inspection={inspection} />
      <details
        class="tw-inspector"
        open={!choices.isClosed}
        onToggle={({ currentTarget }) => change({ isClosed: !currentTarget.open })}
      >
        <summary>Inspector</summary>
        {status && <Laws status={status} />}
        {place && match ? (
          <MatchPanel
            key={place.id}
            place={place}
            match={match}
            onChoose={(chosen) =>
              change({
                chosen: chosen === undefined ? undefined : { id: place.id, version: chosen },
              })
            }
          />
        ) : (
          <p class="tw-note">The state, the views and the moves of an open match appear here.</p>
        )}
      </details>
    </aside>
  );
}

/** It is asked for again after each write, but one request at a time, since a long match takes a while. */
function useInspection(
  id: string | undefined,
  version: number | undefined,
  writes: number | undefined,
): Inspection | undefined {
  const [known, setKnown] = useState<{ id: string; inspection?: Inspection }>();
  const latest = useRef(Promise.resolve());
  async function load(signal: AbortSignal): Promise<void> {
    if (id === undefined || signal.aborted) return;
    const query = version === undefined ? "" : `?version=${version}`;
    const answer = await ask<Inspection>(`matches/${id}${query}`);
    setKnown({ id, inspection: answer.ok ? answer.value : undefined });
  }
  useTask(
    (signal) => (latest.current = latest.current.then(() => load(signal))),
    [id, version, writes],
  );
  return known?.id === id ? known?.inspection : undefined;
}

/** It reloads the page when there is new code. */
function useStatus(): DevStatus | undefined {
  const [status, setStatus] = useState<DevStatus>();
  usePolling(async () => {
    const answer = await ask<DevStatus>("status");
    if (!answer.ok) return 10 * POLL_MS;
    if (answer.value.edition !== EDITION) return (location.reload(), 100 * POLL_MS);
    setStatus((known) =>
      JSON.stringify(known) === JSON.stringify(answer.value) ? known : answer.value,
    );
    return POLL_MS;
  }, []);
  return status;
}
