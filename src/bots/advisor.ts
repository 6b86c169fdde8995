import { canonicalJson } from "../base/json.js";
import { seededRandom } from "../base/random.js";
import { err, ok, orThrow, type Result } from "../base/result.js";
import { hasNoSecrets } from "../core/capabilities.js";
import type { Game } from "../core/game.js";
import type { TimeLeft } from "../core/player.js";
import type { Advisor } from "../core/strategies.js";
import type { Seat } from "../core/vocabulary.js";
import { mctsBot } from "./mcts.js";
import { puzzleAdvisor } from "./puzzle-advisor.js";

/** This takes about a second in a game whose rules are of ordinary speed. */
const ITERATIONS = 1000;

/** The game's own strategies, or else a search. The failure says what the game lacks. */
export async function advisorFor(game: Game): Promise<Result<Advisor, string>> {
  // A game in JavaScript may leave out any of these, as when its strategies have only bots.
  const own: Partial<Advisor> = (await game.strategies?.()) ?? {};
  const general = searchAdvisor(game);
  if (own.hint === undefined && own.appraise === undefined) return general;
  return ok({
    hint: own.hint?.bind(own) ?? (general.ok ? general.value.hint : () => general),
    appraise: own.appraise?.bind(own) ?? ((...move) => orThrow(general).appraise(...move)),
    remaining: own.remaining?.bind(own) ?? (() => undefined),
  });
}

function searchAdvisor(game: Game): Result<Advisor, string> {
  if (game.sample === undefined)
    return err(`Advice needs the sample capability, which ${game.name} lacks.`);
  const advisor = treeSearchAdvisor(game);
  return ok(hasNoSecrets(game) ? puzzleAdvisor(game, advisor) : advisor);
}

function treeSearchAdvisor(game: Game): Advisor {
  const bot = mctsBot(game, { iterations: ITERATIONS });
  const choose = (view: unknown, seat: Seat, timeLeft?: TimeLeft): unknown =>
    bot.choose(view, seat, seededRandom(0), timeLeft);
  return {
    hint: (view, seat, timeLeft) =>
      ok({ move: choose(view, seat, timeLeft), reason: "did best in a tree search", exact: false }),
    appraise(view, seat, move) {
      const best = choose(view, seat);
      const isBest = canonicalJson(best) === canonicalJson(move);
      return {
        best,
        isBest,
        comment: `is ${isBest ? "" : "not "}what a tree search chose`,
        exact: false,
      };
    },
    remaining: () => undefined,
  };
}
