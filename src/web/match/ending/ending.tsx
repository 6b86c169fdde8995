import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { count } from "../../../base/phrases.js";
import { singleClick } from "../../../board/index.js";
import { Move } from "../../boards/match-board.js";
import { DailyResult } from "../../daily/result.js";
import { useLoaded } from "../../hooks/task.js";
import { Alert } from "../../parts/alert.js";
import { SharePuzzle } from "../../puzzle/share.js";
import { useReview } from "../../review/arriving.js";
import { linkTo } from "../../route.js";
import { savedSeat } from "../../saved/saved-seats.js";
import { useStart } from "../../setup/start.js";
import type { OpenedMatch } from "../opened-match.js";
import { Players } from "../players/players.js";
import { isYou } from "../standing.js";
import { RecordLink } from "./record-link.js";
import { Rematch } from "./rematch.js";
import { explainEnding, isPlayedOut, verdictOn } from "./result.js";
import "./ending.css";

export function Ending(open: OpenedMatch): JSX.Element {
  const { game, board, match, snapshot } = open;
  const { id, seat, seats, version, outcome, calledOff, tally, daily } = snapshot;
  // The control that made the last move is gone, and this is what there is to hear next.
  const verdict = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => verdict.current?.focus(), []);
  const isReviewed = board.describeReview && game.advice && isPlayedOut(snapshot);
  const { review } = useReview(match, Boolean(isReviewed));
  const ending = explainEnding(open);
  const isSolo = seats.length === 1;
  const hasMoves = !calledOff && version > seats.filter(({ left }) => left).length;

  return (
    <section
      class={`tw-card tw-ending tw-${isYou(snapshot, seat) ? outcome : "over"}`}
      aria-label="The result"
    >
      <div ref={verdict} tabIndex={-1}>
        <h2>{verdictOn(snapshot)}</h2>
        {ending && <p>{ending}</p>}
      </div>
      <p class="tw-score" role="status">
        {review && review.next === undefined && board.describeReview?.(review)}
      </p>
      {daily && seat !== "spectator" && (
        <DailyResult
          game={game}
          date={daily.date}
          match={{ id, picture: board.describeDaily?.(snapshot) }}
        />
      )}
      {isSolo && seats[0]?.left && !calledOff && <Solution {...open} />}
      {!isSolo && !calledOff && <Players snapshot={snapshot} />}
      {seat !== "spectator" &&
        (!calledOff || tally) &&
        (isSolo ? <PlayAgain {...open} /> : <Rematch {...open} />)}
      {hasMoves && (
        <a class="tw-button" href={linkTo.review(snapshot)}>
          Review the match
        </a>
      )}
      {board.challenge && (
        <a class="tw-button" href={linkTo.challenge(game.name)}>
          Challenge a friend
        </a>
      )}
      <SharePuzzle {...open} />
      <a href={linkTo.again(snapshot)}>Play with other options</a>
      <RecordLink {...open} />
    </section>
  );
}

/** What a player who gave up has not seen, where the board does not show it. */
function Solution({ board, match, snapshot }: OpenedMatch): JSX.Element {
  const answer = useLoaded(() => match.solution(), []);
  const { moves, dealt } = answer?.ok ? answer.value : {};
  return (
    <div class="tw-solution" role="status">
      {answer?.ok === false && <p>{answer.error.detail}</p>}
      {moves && (
        <>
          <p>From the start, it can be won in {count(moves.length, "move")}:</p>
          <ol>
            {moves.map((move, index) => (
              <li key={index}>
                <Move board={board} {...move} view={snapshot.view} />
              </li>
            ))}
          </ol>
        </>
      )}
      {dealt !== undefined && (
        <>
          <p>This is what was dealt:</p>
          <pre>{dealt}</pre>
        </>
      )}
    </div>
  );
}

/** With the same options, or after a win with the next. Whoever was challenged never knew them, and gets the usual ones. */
function PlayAgain({ game, board, snapshot }: OpenedMatch): JSX.Element {
  const [{ problem }, start] = useStart(game);
  const chosen = savedSeat(snapshot)?.options;
  const options = chosen ?? board.usualOptions;
  const next = snapshot.outcome === "won" ? board.stepUp?.(chosen ?? {}, snapshot) : undefined;
  return (
    <>
      {next && (
        <button class="tw-primary" onClick={singleClick(() => start({ options: next.options }))}>
          {next.label}
        </button>
      )}
      <button
        class={next ? undefined : "tw-primary"}
        onClick={singleClick(() => start({ options }))}
      >
        Play again
      </button>
      <Alert problem={problem} />
    </>
  );
}
