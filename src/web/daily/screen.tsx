import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ok } from "../../base/result.js";
import type { Answer, GameInfo, Snapshot } from "../../client/index.js";
import { useAction } from "../hooks/action.js";
import { DeadEnd } from "../parts/dead-ends.js";
import { lazily } from "../parts/lazily.js";
import { Loading } from "../parts/loading.js";
import { Title } from "../parts/title.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { saveSeat } from "../saved/saved-seats.js";
import { attemptAt } from "./attempts.js";
import { today } from "./dates.js";

const DailyResult = lazily(async () => (await import("./result.js")).DailyResult);

/** Leads to this browser's match of today's puzzle, which it begins if there is none. */
export function DailyScreen({ game }: { game: GameInfo }): JSX.Element {
  const [date] = useState(today);
  const [isGone, setIsGone] = useState(false);
  const { problem, run } = useAction();
  const enter = (match: Snapshot | undefined): void =>
    match ? location.replace(linkTo.match(match)) : setIsGone(true);
  useEffect(() => run(() => matchOf(game, date), enter), []);

  if (problem) return <DeadEnd title="Today’s puzzle cannot be played">{problem.detail}</DeadEnd>;
  if (!isGone) return <Loading />;
  return (
    <section class="tw-card tw-sheet">
      <Title>{game.title}</Title>
      <DailyResult game={game} date={date} />
    </section>
  );
}

/** There is none where the puzzle has been finished, and its match has since been deleted. */
async function matchOf(
  { name, daily: options }: GameInfo,
  date: string,
): Answer<Snapshot | undefined> {
  const attempt = attemptAt(name, date);
  const found = attempt && (await server.match(attempt.id, attempt.token).snapshot());
  if (found?.ok) saveSeat(found.value, { token: attempt!.token, options });
  if (found && (found.ok || found.error.code !== "NoSuchMatch")) return found;
  if (attempt && attempt.result !== "playing") return ok(undefined);
  const created = await server.create(name, { daily: date });
  if (created.ok) saveSeat(created.value, { token: created.value.token, options });
  return created;
}
