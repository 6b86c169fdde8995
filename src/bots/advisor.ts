import { err, ok, orThrow, type Result } from "../base/result.js";
import type { Advisor } from "../core/capabilities/strategies.js";
import type { Game } from "../core/game.js";
import { generalAdvisor } from "./advice/general.js";

/** The game's own strategies, or else a search. The failure says what the game lacks. */
export async function advisorFor(game: Game): Promise<Result<Advisor, string>> {
  // A game in JavaScript may leave out any of these, as when its strategies have only bots.
  const own: Partial<Advisor> = (await game.strategies?.()) ?? {};
  const general: Result<Advisor, string> = game.sample
    ? ok(generalAdvisor(game))
    : err(`Advice needs the sample capability, which ${game.name} lacks.`);
  if (own.hint === undefined && own.appraise === undefined) return general;
  return ok({
    hint:
      own.hint?.bind(own) ?? ((...asked) => (general.ok ? general.value.hint(...asked) : general)),
    appraise: own.appraise?.bind(own) ?? ((...move) => orThrow(general).appraise(...move)),
    remaining: own.remaining?.bind(own) ?? (() => undefined),
  });
}
