import type { Game } from "../core/game.js";
import type { Assistant } from "../terminal/play.js";

/** No bot or solver is loaded until somebody asks for one. */
export function assistantFor(game: Game): Assistant {
  return {
    async hint(view, seat, random) {
      const advisor = await (await import("../bots/advisor.js")).advisorFor(game);
      return advisor.ok ? advisor.value.hint(view, seat, undefined, random) : advisor;
    },
    async standIn(seats) {
      const { botNamed, botsFor } = await import("../bots/named.js");
      return botNamed(game, (await botsFor(game, seats))[0]!, seats);
    },
    disclose: async (header) => (await import("../bots/disclosure.js")).disclosureOf(game, header),
  };
}
