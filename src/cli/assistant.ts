import { botNamed, botsFor } from "../bots/named.js";
import type { Game } from "../core/game.js";
import type { Assistant } from "../terminal/play.js";

/** Nothing of the solvers is loaded until somebody asks. */
export function assistantFor(game: Game): Assistant {
  return {
    async hint(view, seat, random) {
      const advisor = await (await import("../bots/advisor.js")).advisorFor(game);
      return advisor.ok ? advisor.value.hint(view, seat, undefined, random) : advisor;
    },
    standIn: async (seats) => botNamed(game, (await botsFor(game, seats))[0]!, seats),
    disclose: async (header) => (await import("../bots/disclosure.js")).disclosureOf(game, header),
  };
}
