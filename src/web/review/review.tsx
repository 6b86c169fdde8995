import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { range } from "../../base/sequences.js";
import type { GameInfo, ReviewedMove, Snapshot } from "../../client/index.js";
import { tallyOf } from "../../core/grades.js";
import { useFirstView } from "../boards/first-view.js";
import { MatchBoard } from "../boards/match-board.js";
import { WithBoard } from "../boards/with-board.js";
import { useLoaded } from "../hooks/task.js";
import { explainEnding, verdictOn } from "../match/ending/result.js";
import { gameOf, type OpenedMatch, useMatchClient } from "../match/opened-match.js";
import { isYou } from "../match/standing.js";
import { Alert } from "../parts/alert.js";
import { DeadEnd, NoMatch } from "../parts/dead-ends.js";
import { Loading } from "../parts/loading.js";
import { Title } from "../parts/title.js";
import { amendAddress, linkTo, type Place } from "../route.js";
import { useReview } from "./arriving.js";
import { Chart } from "./chart.js";
import { Stepper } from "./stepper.js";
import { Told } from "./told.js";
import { Verdict } from "./verdict.js";
import "./review.css";

export function ReviewScreen({
  games,
  place,
  version,
}: {
  games: readonly GameInfo[];
  place: Place;
  /** Where the reader begins. */
  version: number;
}): JSX.Element {
  const match = useMatchClient(place);
  const last = useLoaded(() => match.snapshot(), []);
  const snapshot = last?.ok ? last.value : undefined;

  if (last?.ok === false) return <NoMatch problem={last.error} />;
  if (snapshot === undefined) return <Loading />;
  if (snapshot.outcome === "playing")
    return <DeadEnd title="This match is not over">A review comes after the last move.</DeadEnd>;
  const game = gameOf(games, snapshot);
  return (
    <WithBoard game={game.name}>
      {(board) => <Steps {...{ game, board, match, snapshot }} from={version} />}
    </WithBoard>
  );
}

/**
 * Each step is the position that a move was made in, and the last is the end. Beyond the moves that
 * have been judged every version is a step, since it is not yet known which of them are moves.
 */
function Steps({ from, ...open }: OpenedMatch & { from: number }): JSX.Element {
  const { game, board, match, snapshot: end } = open;
  const firstView = useFirstView(open);
  const { review, problem, retry } = useReview(match, game.advice);
  const moves = review?.moves ?? [];
  const judgedTo = review ? (review.next ?? end.version) : 0;
  const isWorking = game.advice && !problem && judgedTo < end.version;
  const versions = [
    ...moves.map(({ version }) => version - 1),
    ...range(end.version - judgedTo + 1).map((later) => judgedTo + later),
  ];

  // The reader's place is a version, because the steps are numbered anew as undos drop out of them.
  const [place, setPlace] = useState(Math.min(from, end.version));
  const step = versions.findIndex((version) => version >= place);
  const last = versions.length - 1;
  const version = versions[step]!;
  const reviewed = moves[step];
  const shown = useLoaded(() => match.snapshot(version), [version]);
  function go(to: number): void {
    const next = versions[to] ?? version;
    setPlace(next);
    amendAddress(linkTo.reviewAt(end, next));
  }

  const label =
    step === last ? "The end" : reviewed ? labelOf(reviewed, end) : `Step ${step + 1} of ${last}`;
  return (
    <div class="tw-table tw-review">
      <div class="tw-heading">
        <Title>{`${game.title}: review`}</Title>
        <p>
          {tallyFor(end, moves)} <span role="status">{isWorking && "Still judging…"}</span>
        </p>
      </div>
      <div class="tw-beside">
        <Stepper step={step} last={last} label={label} onStep={go} />
        <div class="tw-card tw-verdict" role="status">
          <h2>{label}</h2>
          {reviewed && <Verdict board={board} snapshot={end} reviewed={reviewed} />}
          {step === last && (
            <p>
              {verdictOn(end)} {explainEnding({ game, board, snapshot: end })}
            </p>
          )}
          {step < last && !(reviewed && board.mount) && (
            <Told match={match} snapshot={end} version={version + 1} />
          )}
        </div>
        <Alert problem={problem && { detail: `The review stopped short. ${problem.detail}` }} />
        {problem && <button onClick={retry}>Try again</button>}
        <Chart moves={moves} snapshot={end} step={step} onStep={go} />
        <a href={linkTo.match(end)}>Back to the result</a>
      </div>
      <section class="tw-card tw-board" aria-label="The board">
        {shown?.ok && (
          <MatchBoard
            {...open}
            firstView={firstView}
            snapshot={shown.value}
            marked={shown.value.version === version ? reviewed?.move : undefined}
          />
        )}
      </section>
    </div>
  );
}

function labelOf({ number, undone }: ReviewedMove, { moveCount }: Snapshot): string {
  return undone ? `Move ${number}, taken back` : `Move ${number} of ${moveCount}`;
}

/** A player is judged by their own moves alone. */
function tallyFor(snapshot: Snapshot, moves: readonly ReviewedMove[]): string {
  const { seat: viewer, seats } = snapshot;
  const isOneOfMany = viewer !== "spectator" && seats.length > 1 && isYou(snapshot, viewer);
  const own = isOneOfMany ? moves.filter(({ seat }) => seat === viewer) : moves;
  return own.length === 0 ? "" : tallyOf(own, isOneOfMany ? "your " : "");
}
