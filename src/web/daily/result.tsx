import type { JSX } from "preact";
import { count, listOf } from "../../base/phrases.js";
import { sum } from "../../base/sequences.js";
import type { GameInfo } from "../../client/index.js";
import { useLoaded } from "../hooks/task.js";
import { writeScore } from "../match/ending/result.js";
import { Copyable } from "../parts/copyable.js";
import { sharedAddress } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { attemptAt, attemptsAt } from "./attempts.js";
import { dateInWords } from "./dates.js";
import { type Attempt, isSolved, longestStreak, streakOn } from "./streaks.js";
import { useToday } from "./use-today.js";
import "./result.css";

interface ResultProps {
  readonly game: GameInfo;
  readonly date: string;
  /** The match that has just ended, and what its board makes of it. */
  readonly match?: { readonly id: string; readonly picture?: string };
}

/** The statistics of a game's puzzles of the day, and one day's result to paste. */
export function DailyResult({ game, date, match }: ResultProps): JSX.Element | null {
  const today = useToday();
  const address = useLoaded(sharedAddress, []);
  const attempt = attemptAt(game.name, date);
  if (attempt === undefined || attempt.result === "playing" || address === undefined) return null;
  const lines = [
    `${game.title}, ${dateInWords(date)}`,
    describeAttempt(attempt),
    match?.id === attempt.id && match.picture,
    new URL(linkTo.daily(game.name), address).href,
  ];
  return (
    <div class="tw-daily-result">
      <dl aria-label="Your puzzles of the day">
        {statisticsOn(today, attemptsAt(game.name)).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Copyable label="Your result, which spoils nothing" text={lines.filter(Boolean).join("\n")} />
      {date === today ? (
        <small>The next puzzle comes at midnight.</small>
      ) : (
        <a href={linkTo.daily(game.name)}>Play today’s puzzle</a>
      )}
    </div>
  );
}

/** Such as "Won in 5 moves, with 1 hint." */
function describeAttempt({ result, score = 0, moves, undos, hints }: Attempt): string {
  const what = {
    playing: "Begun with",
    won: "Won in",
    scored: `Scored ${writeScore(score)} in`,
    lost: "Lost after",
    "gave up": "Gave up after",
  }[result];
  const help = [
    hints > 0 ? count(hints, "hint") : "no hints",
    ...(undos > 0 ? [count(undos, "undo")] : []),
  ];
  return `${what} ${count(moves, "move")}, with ${listOf(help, "and")}.`;
}

function statisticsOn(
  date: string,
  all: readonly Attempt[],
): [name: string, figure: string | number][] {
  const finished = all.filter(({ result }) => result !== "playing");
  const solved = finished.filter(isSolved);
  const isScored = solved.some(({ score }) => score !== undefined);
  const mean =
    sum(solved.map(({ score, moves }) => (isScored ? (score ?? 0) : moves))) / solved.length;
  return [
    ["Played", finished.length],
    ["Solved", solved.length],
    [
      isScored ? "Mean score" : "Mean moves",
      solved.length > 0 ? writeScore(Math.round(10 * mean) / 10) : "–",
    ],
    ["Streak", streakOn(date, all)],
    ["Best streak", longestStreak(all)],
  ];
}
