import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameInfo, Problem, ReviewedMove } from "../../client/index.js";
import type { Viewer } from "../../core/vocabulary.js";
import { useKeys } from "../input.js";
import { opened, type OpenedMatch, useMatchClient } from "../opened-match.js";
import { DeadEnd, Loading, NoMatch, Title } from "../parts.js";
import { useLoaded } from "../requests.js";
import { linkTo, type Place } from "../route.js";
import { count } from "../words.js";
import { Chart } from "./chart.js";
import { isJudged } from "./grade.js";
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
  const open = last?.ok ? opened(games, match, last.value) : undefined;
  const isOver = open !== undefined && open.snapshot.outcome !== "playing";
  const hasAdvice = isOver && open.game.advice;
  const review = useLoaded(() => (hasAdvice ? match.review() : undefined), [hasAdvice]);

  if (last?.ok === false) return <NoMatch problem={last.error} />;
  if (open === undefined || (hasAdvice && review === undefined)) return <Loading />;
  if (!isOver)
    return <DeadEnd title="This match is not over">A review comes after the last move.</DeadEnd>;
  return review?.ok ? (
    <Steps {...open} moves={review.value.moves} />
  ) : (
    <Steps {...open} problem={review?.error} />
  );
}

interface StepsProps extends OpenedMatch {
  /** Without them, the match can still be stepped through. */
  readonly moves?: readonly ReviewedMove[];
  readonly problem?: Problem;
}

/** Each step is the position that a move was made in, and the last is the end. */
function Steps({ game, kit, match, snapshot: end, moves, problem }: StepsProps): JSX.Element {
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

  const label = step === last ? "The end" : `Move ${step + 1} of ${last}`;
  return (
    <div class="table review">
      <div class="heading">
        <Title>{`${game.title}: review`}</Title>
        <p>{moves ? tallyOf(moves, end.seat) : problem?.detail}</p>
      </div>
      <div class="beside">
        <div class="stepper">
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
        <div class="card verdict" role="status">
          <h2>{label}</h2>
          {reviewed && <Verdict kit={kit} snapshot={end} reviewed={reviewed} />}
          {step === last && <p>{kit.ending?.(end)}</p>}
        </div>
        {moves && <Chart moves={moves} step={step} onStep={go} />}
        <a href={linkTo.match(end)}>Back to the result</a>
      </div>
      <section class="card board" aria-label="The board">
        {shown?.ok && (
          <kit.Board
            game={game}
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
