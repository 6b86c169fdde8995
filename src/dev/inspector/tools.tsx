import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePolling } from "../../web/hooks/polling.js";
import { useLoaded } from "../../web/hooks/task.js";
import { type Place, routeOf, useFragment } from "../../web/route.js";
import { storeAt } from "../../web/saved/storage.js";
import type { DevStatus, Inspection } from "../api.js";
import { Laws } from "./laws.js";
import { MatchPanel } from "./match-panel.js";
import { News } from "./news.js";
import { ask } from "./requests.js";

const POLL_MS = 100;
const EDITION = document.querySelector("meta[name=turnwise-edition]")?.getAttribute("content");

/** Each save reloads the page, and the author should find the inspector as they left it. */
interface Settings {
  readonly isClosed?: boolean;
  /** The version that is being looked at in a match, if that is not its latest. */
  readonly chosen?: { readonly id: string; readonly version: number };
}
const remembered = storeAt<Settings>("turnwise-inspector:");

/** All that `turnwise dev` adds to the page. */
export function Tools(): JSX.Element {
  const status = useStatus();
  const route = routeOf(useFragment());
  const place: Place | undefined = "place" in route ? route.place : undefined;
  const [settings, setSettings] = useState(() => remembered.get("settings") ?? {});
  function change(changed: Settings): void {
    remembered.set("settings", { ...settings, ...changed });
    setSettings({ ...settings, ...changed });
  }

  const id = place?.id;
  const version = settings.chosen?.id === id ? settings.chosen?.version : undefined;
  const loaded = useLoaded(async () => {
    const query = version === undefined ? "" : `?version=${version}`;
    return {
      id,
      answer: id && status ? await ask<Inspection>(`matches/${id}${query}`) : undefined,
    };
  }, [id, version, status?.writes]);
  const answer = loaded?.id === id ? loaded?.answer : undefined;
  const inspection = answer?.ok ? answer.value : undefined;
  const match = inspection?.match;

  return (
    <aside class="tw-dev" aria-label="Development">
      <News status={status} inspection={inspection} />
      <details
        class="tw-inspector"
        open={!settings.isClosed}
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
