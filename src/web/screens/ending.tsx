import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { listOf } from "../../base/phrases.js";
import { nameOf, singleClick } from "../../board/index.js";
import type { Snapshot } from "../../client/index.js";
import type { OpenedMatch } from "../opened-match.js";
import { Alert } from "../parts.js";
import { useAction, useLoaded } from "../requests.js";
import { linkTo } from "../route.js";
import { saveSeat, savedSeat } from "../saved-seats.js";
import { useStart } from "../start.js";
import { Players } from "./players.js";

const POLL_MS = 2000;

export function Ending(open: OpenedMatch): JSX.Element {
  const { game, board, match, snapshot } = open;
  const { id, seat, seats, version, outcome } = snapshot;
  // The control that made the last move is gone, and this is what there is to hear next.
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => verdict.current?.focus(), []);
  const review = useLoaded(
    () => (board.describeReview && game.advice ? match.review() : undefined),
    [],
  );
  const ending = board.describeEnding?.(snapshot);

  return (
    <section class={`tw-card tw-ending tw-${outcome}`} aria-label="The result">
      <div ref={verdict} tabIndex={-1}>
        <h2>{verdictOn(snapshot)}</h2>
        {ending && <p>{ending}</p>}
      </div>
      <p class="tw-score" role="status">
        {review?.ok && board.describeReview?.(review.value)}
      </p>
      {seats.length > 1 && <Players snapshot={snapshot} />}
      {seat !== "spectator" && (seats.length > 1 ? <Rematch {...open} /> : <PlayAgain {...open} />)}
      {version > 0 && (
        <a class="tw-button" href={linkTo.review(snapshot)}>
          Review the match
        </a>
      )}
      {board.challenge && (
        <a class="tw-button" href={linkTo.challenge(game.name)}>
          Challenge a friend
        </a>
      )}
      <a href={linkTo.new(game.name)}>Play with other options</a>
      <a href={`api/matches/${id}/record`} download>
        Download the record
      </a>
    </section>
  );
}

function verdictOn(snapshot: Snapshot): string {
  const { outcome, outcomes = [] } = snapshot;
  if (outcome === "won") return "You won!";
  if (outcome === "lost") return "You lost.";
  const namesOf = (wanted: string): string =>
    listOf(
      outcomes.flatMap((each, seat) => (each === wanted ? [nameOf(snapshot, seat)] : [])),
      "and",
    );
  if (outcome === "over" && outcomes.includes("won")) return `${namesOf("won")} won.`;
  return outcomes.includes("draw") ? "It is a draw." : `${namesOf("lost")} lost.`;
}

/** With the same options. Whoever was challenged never knew them, and gets the usual ones. */
function PlayAgain({ game, board, snapshot }: OpenedMatch): JSX.Element {
  const [{ problem }, start] = useStart(game);
  const options = savedSeat(snapshot)?.options ?? board.usualOptions;
  return (
    <>
      <button class="tw-primary" onClick={singleClick(() => start({ options }))}>
        Play again
      </button>
      <Alert problem={problem} />
    </>
  );
}

function Rematch({ match, snapshot }: OpenedMatch): JSX.Element {
  const { problem, run } = useAction();
  const [isStarted, setIsStarted] = useState(false);
  const hasOthers = snapshot.seats.filter(({ bot }) => bot === undefined).length > 1;

  // A finished match's stream has ended, so it cannot tell of this.
  async function watch(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const state = document.hidden ? undefined : await match.rematchState();
      if (state?.ok && state.value.started) return setIsStarted(true);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }
  useEffect(() => {
    const stop = new AbortController();
    if (hasOthers) void watch(stop.signal);
    return () => stop.abort();
  }, []);

  function enter(next: Snapshot): void {
    saveSeat(next, { token: savedSeat(snapshot)?.token });
    location.assign(linkTo.match(next));
  }

  return (
    <>
      <p class="tw-offer" role="status">
        {isStarted ? "A rematch has begun, and your seat is waiting." : ""}
      </p>
      <button class="tw-primary" onClick={singleClick(() => run(() => match.rematch(), enter))}>
        {isStarted ? "Join the rematch" : "Rematch"}
      </button>
      <Alert problem={problem} />
    </>
  );
}
