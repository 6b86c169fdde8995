import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../base/phrases.js";
import { useKeys } from "../../board/preact.js";
import type { GameInfo, Problem, ReviewedMove } from "../../client/index.js";
import type { Viewer } from "../../core/vocabulary.js";
import { MatchBoard } from "../match-board.js";
import { explainEnding, verdictOn } from "../match/result.js";
import { gameOf, type OpenedMatch, useMatchClient } from "../opened-match.js";
import { WithBoard } from "../own-board/with-board.js";
import { DeadEnd, Loading, NoMatch, Title } from "../parts.js";
import { useLoaded } from "../requests.js";
import { linkTo, type Place } from "../route.js";
import { Chart } from "./chart.js";
import { isJudged } from "./grade.js";
import { Told } from "./told.js";
import { Verdict } from "./verdict.js";
import "./review.css";

export function ReviewScreen({
  games,
  place,
}: {
  games: readonly GameInfo[];
  place: Place;
}): JSX.Element {
  const match = useMatchClient(place);
  const last = useLoaded(() => match.snapshot(), []);
  const snapshot = last?.ok ? last.value : undefined;
  const game = snapshot && gameOf(games, snapshot);
  const isOver = snapshot !== undefined && snapshot.outcome !== "playing";
  const hasAdvice = isOver && game?.advice;
  const review = useLoaded(() => (hasAdvice ? match.review() : undefined), [hasAdvice]);

  if (last?.ok === false) return <NoMatch problem={last.error} />;
  if (game === undefined || (hasAdvice && review === undefined)) return <Loading />;
  if (!isOver)
    return <DeadEnd title="This match is not over">A review comes after the last move.</DeadEnd>;
  const advice = review?.ok ? { moves: review.value.moves } : { problem: review?.error };
  return (
    <WithBoard game={game.name}>
      {(board) => <Steps {...{ game, board, match, snapshot }} {...advice} />}
    </WithBoard>
  );
}

interface StepsProps extends OpenedMatch {
  /** Without them, the match can still be stepped through. */
  readonly moves?: readonly ReviewedMove[];
  readonly problem?: Problem;
}

/** Each step is the position that a move was made in, and the last is the end. */
function Steps({ game, board, match, snapshot: end, moves, problem }: StepsProps): JSX.Element {
  const [step, setStep] = useState(0);
  const last = moves?.length ?? end.version;
  const reviewed = moves?.[step];
  const version = step === last ? end.version : (reviewed?.version ?? step + 1) - 1;
  const shown = useLoaded(() => match.snapshot(version), [version]);
  const go = (to: number): void => setStep(Math.max(0, Math.min(last, to)));
  useKeys((key) => {
    const by = ["ArrowLeft", "", "ArrowRight"].indexOf(key) - 1;
    if (Math.abs(by) === 1) go(step + by);
    return Math.abs(by) === 1;
  });

  const label = step === last ? "The end" : `${moves ? "Move" : "Step"} ${step + 1} of ${last}`;
  return (
    <div class="tw-table tw-review">
      <div class="tw-heading">
        <Title>{`${game.title}: review`}</Title>
        <p>{moves ? tallyOf(moves, end.seat) : problem?.detail}</p>
      </div>
      <div class="tw-beside">
        <div class="tw-stepper">
          <button
            aria-label="Previous move"
            aria-disabled={step === 0}
            onClick={() => go(step - 1)}
          >
            ←
          </button>
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={label}
            min={0}
            max={last}
            value={step}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <button aria-label="Next move" aria-disabled={step === last} onClick={() => go(step + 1)}>
            →
          </button>
        </div>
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
        {moves && <Chart moves={moves} step={step} onStep={go} />}
        <a href={linkTo.match(end)}>Back to the result</a>
      </div>
      <section class="tw-card tw-board" aria-label="The board">
        {shown?.ok && (
          <MatchBoard
            game={game}
            board={board}
            match={match}
            snapshot={shown.value}
            marked={shown.value.version === version ? reviewed?.move : undefined}
          />
        )}
      </section>
    </div>
  );
}

/** A player is judged by their own moves alone. */
function tallyOf(moves: readonly ReviewedMove[], viewer: Viewer): string {
  const own = moves.filter(({ seat }) => viewer === "spectator" || seat === viewer);
  const judged = own.filter(isJudged);
  if (judged.length === 0) return "";
  const best = judged.filter(({ isBest }) => isBest).length;
  const whose = own.length < moves.length ? "your " : "";
  const noun = judged.length < own.length ? "judged move" : "move";
  return `As good as the best: ${best} of ${whose}${count(judged.length, noun)}.`;
}
