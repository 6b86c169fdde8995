import type { Game } from "../core/game.js";
import { canonicalJson } from "../core/json.js";
import { seededRandom } from "../core/random.js";
import { err, ok, type Result } from "../core/result.js";
import type { Strategies } from "../core/strategies.js";
import type { Seat } from "../core/vocabulary.js";
import { mctsBot } from "./mcts.js";

/** About a second, in a game whose rules are of ordinary weight. */
const ITERATIONS = 1000;

export type Advisor = Pick<Strategies, "hint" | "appraise" | "remaining">;

/** The game's own strategies, or else tree search. The failure says what the game lacks. */
export async function advisorFor(game: Game): Promise<Result<Advisor, string>> {
  if (game.strategies !== undefined) return ok(await game.strategies());
  if (game.sample === undefined)
    return err(`Advice needs the sample capability, which ${game.name} lacks.`);

  const bot = mctsBot(game, { iterations: ITERATIONS });
  const choose = (view: unknown, seat: Seat): unknown => bot.choose(view, seat, seededRandom(0));
  return ok({
    hint: (view, seat) =>
      ok({ move: choose(view, seat), reason: "did best in a tree search", exact: false }),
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
  });
}
