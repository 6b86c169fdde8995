import type { JSX } from "preact";
import type { GameInfo } from "../client/index.js";
import { WithBoard } from "./boards/with-board.js";
import { Home } from "./home/home.js";
import icon from "./icon.svg";
import { MatchScreen } from "./match/screen.js";
import { DeadEnd, NoGame } from "./parts/dead-ends.js";
import { lazily } from "./parts/lazily.js";
import { Loading } from "./parts/loading.js";
import { PAGE_NAME } from "./parts/title.js";
import { useIsConnected } from "./requests/connection.js";
import { useGames } from "./requests/games.js";
import { linkTo, type Route, routeOf, useFragment } from "./route.js";

const DailyScreen = lazily(async () => (await import("./daily/screen.js")).DailyScreen);
const OpenPuzzle = lazily(async () => (await import("./puzzle/open.js")).OpenPuzzle);
const ReviewScreen = lazily(async () => (await import("./review/review.js")).ReviewScreen);
const Join = lazily(async () => (await import("./seating/join.js")).Join);
const CarriedSeat = lazily(async () => (await import("./seating/carried-seat.js")).CarriedSeat);
const SetupAgain = lazily(async () => (await import("./setup/again.js")).SetupAgain);
const Setup = lazily(async () => (await import("./setup/setup.js")).Setup);

export function App(): JSX.Element {
  const fragment = useFragment();
  const isConnected = useIsConnected();
  const { games, fingerprint } = useGames();
  return (
    <>
      <header class="tw-masthead">
        <a href={linkTo.home}>
          <img src={icon} alt={PAGE_NAME === "Turnwise" ? "" : "Turnwise"} width={28} height={28} />
          {PAGE_NAME}
        </a>
        <p class="tw-offline" role="status">
          {isConnected ? "" : "Connection lost. Retrying…"}
        </p>
      </header>
      <main key={fragment}>
        {games === undefined ? (
          <Loading />
        ) : games.ok ? (
          <Screen key={fingerprint} route={routeOf(fragment)} games={games.value} />
        ) : (
          <DeadEnd title="The games cannot be listed">{games.error.detail}</DeadEnd>
        )}
      </main>
    </>
  );
}

function Screen({ route, games }: { route: Route; games: readonly GameInfo[] }): JSX.Element {
  switch (route.screen) {
    case "home":
      return <Home games={games} />;
    case "new":
    case "open":
    case "challenge":
    case "play":
    case "daily": {
      const game = games.find(({ name }) => name === route.game);
      if (game === undefined) return <NoGame />;
      if (route.screen === "daily") return <DailyScreen game={game} />;
      return (
        <WithBoard game={game.name}>
          {(board) =>
            route.screen === "play" ? (
              <OpenPuzzle game={game} board={board} encoded={route.encoded} />
            ) : (
              <Setup game={game} board={board} purpose={route.screen} />
            )
          }
        </WithBoard>
      );
    }
    case "again":
      return <SetupAgain games={games} place={route.place} />;
    case "seat":
      return <CarriedSeat id={route.id} token={route.token} />;
    case "join":
      return <Join games={games} offer={{ id: route.id, invitation: route.invitation }} />;
    case "match":
      return <MatchScreen games={games} place={route.place} />;
    case "review":
      return <ReviewScreen games={games} place={route.place} version={route.version} />;
    case "lost":
      return <DeadEnd title="There is no such page">The link may have been cut short.</DeadEnd>;
  }
}
