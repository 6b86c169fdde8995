import type { Game } from "../core/game.js";
import type { Sitting } from "../terminal/play.js";

/** Nothing of the solvers is loaded until somebody asks. */
export function hintFor(game: Game): Sitting["hint"] {
  return async (view, seat) => {
    const advisor = await (await import("../bots/advisor.js")).advisorFor(game);
    return advisor.ok ? advisor.value.hint(view, seat) : advisor;
  };
}
