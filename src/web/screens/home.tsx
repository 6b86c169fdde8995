import type { JSX } from "preact";
import type { GameInfo } from "../../client/index.js";
import { kitFor } from "../boards/index.js";
import { single } from "../input.js";
import { Alert, Title } from "../parts.js";
import { linkTo } from "../route.js";
import { usualSeat, useStart } from "../start.js";
import { KeptMatches } from "./kept-matches.js";
import "./home.css";

export function Home({ games }: { games: readonly GameInfo[] }): JSX.Element {
  return (
    <>
      <div class="welcome">
        <Title tab="Turnwise">It’s your move.</Title>
        <p>Pick a game and play, or set one for a friend and watch them try.</p>
      </div>
      <div class="games">
        {games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      <KeptMatches games={games} />
    </>
  );
}

function GameCard({ game }: { game: GameInfo }): JSX.Element {
  const { Picture, usual, challenge } = kitFor(game);
  const [{ problem }, start] = useStart(game);
  const { name, title, summary, seats } = game;

  function play(): void {
    // The server cannot count the seats of a game that needs options.
    if (seats === undefined) return location.assign(linkTo.new(name));
    start({
      options: usual,
      seats: Array.from({ length: seats }, (_, seat) => usualSeat(game, seat)),
    });
  }

  return (
    <article class="card game">
      <div class="picture" aria-hidden="true">
        <Picture game={game} />
      </div>
      <h2>{title}</h2>
      <p>{summary}</p>
      <Alert problem={problem} />
      <button class="primary" aria-label={`Play ${title}`} onClick={single(play)}>
        Play
      </button>
      <div class="more">
        <a href={linkTo.new(name)} aria-label={`Options for ${title}`}>
          Options
        </a>
        <a
          href={linkTo.challenge(name)}
          aria-label={`${challenge ? "Challenge" : "Invite"} a friend to ${title}`}
        >
          {challenge ? "Challenge" : "Invite"} a friend
        </a>
      </div>
    </article>
  );
}
