import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { singleClick } from "../../../board/index.js";
import type { Answer, Snapshot } from "../../../client/index.js";
import { useAction } from "../../hooks/action.js";
import { usePolling } from "../../hooks/polling.js";
import { IS_ONE_DEVICE } from "../../one-device/mode.js";
import { rematchAll } from "../../one-device/seats.js";
import { Alert } from "../../parts/alert.js";
import { linkTo } from "../../route.js";
import { savedSeat, saveSeat } from "../../saved/saved-seats.js";
import type { OpenedMatch } from "../opened-match.js";
import { isBetweenPeople } from "../standing.js";

const POLL_MS = 2000;

export function Rematch({ match, snapshot }: OpenedMatch): JSX.Element {
  const { problem, run } = useAction();
  const [next, setNext] = useState<Snapshot>();

  // A finished match's stream has ended, so it cannot tell of this. Bots start none, but one may have been.
  const isAsked = useRef(false);
  const isSettled = next !== undefined && next.outcome !== "playing";
  usePolling(async () => {
    if (isSettled || (isAsked.current && !isBetweenPeople(snapshot))) return POLL_MS;
    isAsked.current = true;
    const state = await match.rematchState();
    const found = state.ok && state.value.started ? await match.rematchSnapshot() : undefined;
    if (found?.ok) setNext(found.value);
    return POLL_MS;
  }, [isSettled]);

  async function begin(): Answer<Snapshot> {
    if (IS_ONE_DEVICE) await rematchAll(snapshot.id);
    return match.rematch();
  }
  function enter(rematch: Snapshot): void {
    const { token, options } = savedSeat(snapshot) ?? {};
    saveSeat(rematch, { token, options });
    location.assign(linkTo.match(rematch));
  }

  const [news, label] = wordsFor(next);
  return (
    <>
      <p class="tw-offer" role="status">
        {news}
      </p>
      <button class="tw-primary" onClick={singleClick(() => run(begin, enter))}>
        {label}
      </button>
      <Alert problem={problem} />
    </>
  );
}

function wordsFor(rematch: Snapshot | undefined): [news: string, label: string] {
  if (rematch === undefined) return ["", "Rematch"];
  if (rematch.calledOff) return ["The rematch was called off.", "See the rematch"];
  if (rematch.outcome !== "playing") return ["The rematch is over.", "See the rematch"];
  // The home page saves a seat in a rematch that it has only seen, with `rematchOf`.
  const saved = savedSeat(rematch);
  return saved && (saved.rematchOf === undefined || rematch.version > 1)
    ? ["The rematch is on.", "Go to the rematch"]
    : ["A rematch has begun, and your seat is waiting.", "Join the rematch"];
}
