import type { Random } from "../base/random.js";
import type { Game } from "../core/game.js";
import type { Law } from "./laws.js";

/** What is needed to check a position against the laws. */
export interface Inspection {
  /** The game, wrapped by `guarded`. */
  readonly game: Game;
  readonly random: Random;
  /** Moves seen so far, and the game's probes. */
  readonly known: readonly unknown[];
  /** Is called for a law that needs a capability, once that law has really been tested. */
  readonly onTested: (law: Law) => void;
}
