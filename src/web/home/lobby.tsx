import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { count } from "../../base/phrases.js";
import { ok } from "../../base/result.js";
import type { Answer, GameInfo, Lobby, LobbyMatch } from "../../client/index.js";
import { usePolling } from "../hooks/polling.js";
import { Alert } from "../parts/alert.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { seatFor } from "../saved/saved-seats.js";
import { takeOpenSeat } from "../seating/joining.js";
import { OwnNameField, rememberedName } from "../seating/name-field.js";
import { describeClock } from "../wording/terms.js";

const REFRESH_MS = 5000;
/** A tap that comes so soon after the rows have moved was aimed at another match. */
const AIMING_MS = 600;
/** How many are listed at first, and how many more each time that more are asked for. */
const FEW = 4;
const MORE = 20;

/** The matches that anyone can join. It keeps its place while it loads, so that the games do not move. */
export function HomeLobby({ games }: { games: readonly GameInfo[] }): JSX.Element | null {
  const [wanted, setWanted] = useState(FEW);
  const [answer, setAnswer] = useState<Awaited<Answer<Lobby>>>();
  const lobby = answer?.ok ? answer.value : undefined;
  const [asksName] = useState(() => rememberedName() === undefined);
  const isOff = lobby?.off === true;

  async function refresh(signal: AbortSignal): Promise<number> {
    const loaded = isOff ? answer : await loadAtLeast(wanted);
    if (!signal.aborted) setAnswer(loaded);
    return REFRESH_MS;
  }
  usePolling(refresh, [wanted, isOff]);

  const matches = lobby?.matches ?? [];
  const shown = matches.slice(0, wanted);
  const movedAt = useMovedAt(shown);
  function join({ id }: LobbyMatch): void {
    if (Date.now() - movedAt >= AIMING_MS) takeOpenSeat(id, rememberedName());
  }

  const forSeveral = games.filter(({ seats }) => seats !== 1);
  if (isOff || matches.length + forSeveral.length === 0) return null;
  return (
    <section class="tw-match-list tw-lobby" aria-label="Lobby" aria-busy={answer === undefined}>
      <h2>Lobby</h2>
      {matches.length > 0 && (
        <ul class="tw-card">
          {shown.map((match) => (
            <Listed key={match.id} match={match} games={games} onJoin={() => join(match)} />
          ))}
        </ul>
      )}
      {asksName && matches.length > 0 && <OwnNameField />}
      <Alert problem={answer?.ok ? undefined : answer?.error} />
      {(matches.length > wanted || lobby?.next !== undefined) && (
        <button class="tw-quiet" onClick={() => setWanted(wanted + MORE)}>
          Show more
        </button>
      )}
      {forSeveral.length > 0 && (
        <p class="tw-offer-seat">
          {matches.length === 0 && "Nobody is waiting. "}Offer a seat in:{" "}
          {forSeveral.map(({ name, title }, index) => [
            // A title may have commas of its own.
            index > 0 && " · ",
            <a key={name} href={linkTo.open(name)} aria-label={`Offer a seat in ${title}`}>
              {title}
            </a>,
          ])}
        </p>
      )}
    </section>
  );
}

/** As many of the lobby's pages as hold that many matches. */
async function loadAtLeast(wanted: number, after?: string): Answer<Lobby> {
  const page = await server.lobby(after);
  if (!page.ok) return page;
  const { matches, next } = page.value;
  if (next === undefined || matches.length >= wanted) return page;
  const rest = await loadAtLeast(wanted - matches.length, next);
  return rest.ok ? ok({ ...rest.value, matches: [...matches, ...rest.value.matches] }) : rest;
}

/** When a row last gave its place to another. */
function useMovedAt(rows: readonly LobbyMatch[]): number {
  const last = useRef({ rows, movedAt: 0 });
  const hasMoved = last.current.rows.some(({ id }, index) => (rows[index]?.id ?? id) !== id);
  last.current = { rows, movedAt: hasMoved ? Date.now() : last.current.movedAt };
  return last.current.movedAt;
}

interface ListedProps {
  readonly match: LobbyMatch;
  readonly games: readonly GameInfo[];
  readonly onJoin: () => void;
}

function Listed({ match, games, onJoin }: ListedProps): JSX.Element {
  const { id, game, from = "Somebody", clock, seats, open } = match;
  const title = games.find(({ name }) => name === game)?.title ?? game;
  const own = seatFor({ id, seat: "spectator" });
  return (
    <li>
      <div>
        <b>{title}</b>
        <small>
          <bdi>{from}</bdi>
          <span>{describeClock(clock)}</span>
          <span>{`${open} of ${count(seats, "seat")} free`}</span>
        </small>
      </div>
      {own ? (
        <a class="tw-button" href={linkTo.match(own)}>
          Your match
        </a>
      ) : (
        <button class="tw-primary" aria-label={`Join ${from} in ${title}`} onClick={onJoin}>
          Join
        </button>
      )}
    </li>
  );
}
