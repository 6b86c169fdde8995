import { outline } from "../../base/outline.js";
import { fitting } from "../capabilities/variants.js";
import type { Game } from "../game.js";
import type { Header } from "../match/match.js";

/** What a player who gave up is shown. It has neither part where the last view says it all. */
export interface Disclosure {
  /** A way to win from the first position, in a game that hides nothing. `text` is the move as typed. */
  readonly moves?: readonly { readonly move: unknown; readonly text: string }[];
  /** What was dealt, in a game that has secrets and no `reveal`. */
  readonly dealt?: string;
}

/** What was dealt, unless the game's last view shows that itself. */
export function disclosedSecret(game: Game, { setup }: Header): Disclosure {
  const dealt = fitting(game, "reveal") ? "" : outline(setup).join("\n");
  return dealt === "" ? {} : { dealt };
}
