import { type Seed, seededRandom } from "../../base/random.js";
import { orThrow } from "../../base/result.js";
import { range } from "../../base/sequences.js";
import type { Strategies } from "../../core/capabilities/strategies.js";
import type { Game } from "../../core/game.js";
import { type Match, startMatch } from "../../core/match/match.js";
import { readOptions } from "../../core/options.js";

/** Up to this many secrets are all played, unless fewer games are asked for. */
const MOST_SECRETS = 100_000;
const SAMPLE = 1000;
const WITHOUT_SECRETS = 100;

export interface Deals {
  readonly count: number;
  /** Whether they are every secret that the options allow, each once. */
  readonly isAll: boolean;
  at(index: number): Match;
}

/** Every secret or a sample of them, in a seeded order: without repeats, where they are few enough to list. */
export function dealsFor(
  game: Game,
  strategies: Strategies | undefined,
  input: unknown,
  games: number | undefined,
  seed: Seed,
): Deals {
  const deal = (options: unknown, index: number): Match =>
    orThrow(startMatch(game, options, { seed: `${seed}/${index}` }));
  // Dealing once refuses impossible options before anything tries to count their secrets.
  deal(input, 0);

  const secrets = strategies?.secrets?.(orThrow(readOptions(game.options, input)));
  const wanted = games ?? usualGames(secrets?.count);
  if (secrets === undefined || secrets.count > Math.max(MOST_SECRETS, wanted)) {
    return { count: wanted, isAll: false, at: (index) => deal(input, index) };
  }
  const all = [...secrets.all()];
  // In the order of their list, a player could win by counting its games.
  const order = seededRandom(seed).shuffle(range(all.length));
  return {
    count: Math.min(wanted, all.length),
    isAll: wanted >= all.length,
    at: (index) => deal(all[order[index]!], index),
  };
}

function usualGames(secrets: number | undefined): number {
  if (secrets === undefined) return WITHOUT_SECRETS;
  return secrets <= MOST_SECRETS ? secrets : SAMPLE;
}
