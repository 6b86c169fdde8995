import type { Game } from "../core/game.js";
import type { TerminalSettings } from "../terminal/play.js";

/** Nothing of the solvers is loaded until somebody asks. */
export function hintFor(game: Game): TerminalSettings["hint"] {
  return async (view, seat) => {
    const advisor = await (await import("../bots/advisor.js")).advisorFor(game);
    return advisor.ok ? advisor.value.hint(view, seat) : advisor;
  };
}
