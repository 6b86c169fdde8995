import type { JSX } from "preact";
import type { GameInfo } from "../../client/index.js";
import { linkTo } from "../route.js";
import { attemptAt, attemptsAt } from "./attempts.js";
import { dateInWords } from "./dates.js";
import { type Attempt, isSolved, streakOn } from "./streaks.js";
import { useToday } from "./use-today.js";
import "./daily-list.css";

/** Today's puzzles, on the home page. */
export function DailyList({ games }: { games: readonly GameInfo[] }): JSX.Element | null {
  const date = useToday();
  const listed = games.filter(({ daily }) => daily);
  if (listed.length === 0) return null;
  return (
    <section class="tw-daily-list" aria-label="Puzzles of the day">
      <h2>
        Puzzles of the day <small>{dateInWords(date)}</small>
      </h2>
      <ul>
        {listed.map(({ name, title }) => {
          const streak = streakOn(date, attemptsAt(name));
          const [label, tone] = badgeFor(attemptAt(name, date));
          return (
            <li key={name}>
              <a class="tw-card" href={linkTo.daily(name)}>
                <b>{title}</b> <span class={`tw-badge tw-${tone}`}>{label}</span>{" "}
                {streak > 0 && <small>Streak {streak}</small>}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function badgeFor(attempt: Attempt | undefined): [label: string, tone: string] {
  if (attempt === undefined) return ["New", "to-move"];
  if (attempt.result === "playing") return ["Begun", "to-move"];
  return isSolved(attempt) ? ["Solved", "won"] : ["Not solved", "lost"];
}
