import type { JSX } from "preact";
import { range } from "../../base/sequences.js";
import { singleClick } from "../../board/index.js";
import type { GameInfo } from "../../client/index.js";
import { loadBoard } from "../boards/load.js";
import { DailyList } from "../daily/daily-list.js";
import { IS_ONE_DEVICE } from "../one-device/mode.js";
import { Alert } from "../parts/alert.js";
import { Picture } from "../parts/picture.js";
import { Title } from "../parts/title.js";
import { server } from "../requests/connection.js";
import { linkTo } from "../route.js";
import { settingsFor, useStart, usualOpponent } from "../setup/start.js";
import { WORDS } from "../wording/mode-words.js";
import { HomeLobby } from "./lobby.js";
import { SavedMatches } from "./saved-matches.js";
import "./home.css";

export function Home({ games }: { games: readonly GameInfo[] }): JSX.Element {
  return (
    <>
      <div class="tw-welcome">
        <Title tab={[]}>It’s your move.</Title>
        <p>Pick a game and play, or set one for a friend and watch them try.</p>
      </div>
      <div class="tw-match-lists">
        <SavedMatches games={games} />
        {!IS_ONE_DEVICE && <HomeLobby games={games} />}
      </div>
      <DailyList games={games} />
      <h2 class="tw-games-heading">Games</h2>
      <div class="tw-games">
        {games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
    </>
  );
}

function GameCard({ game }: { game: GameInfo }): JSX.Element {
  const [{ problem }, start] = useStart(game);
  const { name, title, summary } = game;
  const verb = game.seats === 1 ? "Challenge" : WORDS.invite;

  async function play(): Promise<void> {
    const { usualOptions: options } = (await loadBoard(name)).board;
    const counted = options === undefined ? undefined : await server.seats(name, options);
    const length = counted?.ok ? counted.value.seats : game.seats;
    // The server cannot count the seats of a game that needs options.
    if (length === undefined) return location.assign(linkTo.new(name));
    const seats = range(length).map((seat) => (seat === 0 ? "me" : usualOpponent(game)));
    start({ options, seats, ...settingsFor(game, seats) });
  }

  return (
    <article class="tw-card tw-game">
      <Picture game={game} />
      <h3>{title}</h3>
      <p>{summary}</p>
      <Alert problem={problem} />
      <button
        class="tw-primary"
        aria-label={`Play ${title}`}
        onClick={singleClick(() => void play())}
      >
        Play
      </button>
      <div class="tw-more">
        <a href={linkTo.new(name)} aria-label={`Options for ${title}`}>
          Options
        </a>
        <a href={linkTo.challenge(name)} aria-label={`${verb} a friend to ${title}`}>
          {verb} a friend
        </a>
      </div>
    </article>
  );
}
