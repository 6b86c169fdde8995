import { listOf, quote } from "../base/phrases.js";
import type { Player } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import { breadthFirstBot } from "./breadth-first.js";
import { mctsBot } from "./mcts.js";
import { randomBot } from "./random.js";

/** Keeps a search's tables within some hundreds of megabytes. */
const LARGEST_BUDGET = 1_000_000;
const LONGEST_SECONDS = 3600;

const GENERAL: Readonly<Record<string, (game: Game, budget?: number) => Player>> = {
  random: (game) => randomBot(game),
  bfs: (game, positions) => breadthFirstBot(game, { positions }),
  mcts: (game, iterations) => mctsBot(game, { iterations }),
};

/** The names of the bots that can play a game, the strongest kinds first. */
export async function botsFor(game: Game, seats: number | undefined): Promise<string[]> {
  const own = Object.keys(await ownBots(game));
  return [...new Set([...own, ...generalBots(game, seats).toReversed()])];
}

function generalBots(game: Game, seats: number | undefined): string[] {
  if (game.sample === undefined) return ["random"];
  return seats === 1 ? ["random", "bfs", "mcts"] : ["random", "mcts"];
}

/** A bot by its name: "random", "bfs", "mcts", one with a budget such as "mcts:500" or "mcts:2s", or the game's own. */
export async function botNamed(
  game: Game,
  spec: string,
  seats: number = 1,
  onProgress?: (fraction: number) => void,
): Promise<Player> {
  const [, amount, unit] = /^mcts:(\d+|\d*\.\d+)(m?s)$/.exec(spec) ?? [];
  if (amount !== undefined) {
    const seconds = Number(amount) / (unit === "ms" ? 1000 : 1);
    if (seconds > 0 && seconds <= LONGEST_SECONDS) return mctsBot(game, { seconds });
    throw new RangeError(
      `A bot's time must be above 0 and at most ${LONGEST_SECONDS}s, not ${amount}${unit}.`,
    );
  }
  const [, name = spec, digits] = /^(bfs|mcts):(\d+)$/.exec(spec) ?? [];
  const budget = digits === undefined ? undefined : Number(digits);
  if (budget !== undefined && (budget < 1 || budget > LARGEST_BUDGET)) {
    throw new RangeError(`A bot's budget must be from 1 to ${LARGEST_BUDGET}, not ${digits}.`);
  }
  if (name === "bfs" && seats > 1)
    throw new RangeError(`The bot bfs is for one seat, and this match has ${seats}.`);
  if (Object.hasOwn(GENERAL, name)) return GENERAL[name]!(game, budget);

  const own = await ownBots(game);
  if (Object.hasOwn(own, name)) return own[name]!(onProgress);
  const names = [...new Set([...generalBots(game, seats), ...Object.keys(own)])];
  const which = names.length > 1 ? `bots for ${game.name} are` : `only bot for ${game.name} is`;
  throw new RangeError(`There is no bot ${quote(spec)}. The ${which} ${listOf(names, "and")}.`);
}

type BotFactory = (onProgress?: (fraction: number) => void) => Player | Promise<Player>;

/** Those of `game.bots` come first, and win where `strategies.bots` has the same name. */
async function ownBots(game: Game): Promise<Record<string, BotFactory>> {
  const plain = Object.fromEntries(
    Object.entries(game.bots ?? {}).map(([name, load]): [string, BotFactory] => [
      name,
      () => load(),
    ]),
  );
  return { ...plain, ...(await game.strategies?.())?.bots, ...plain };
}
