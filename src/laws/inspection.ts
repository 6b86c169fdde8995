import type { Random } from "../base/random.js";
import type { Game } from "../core/game.js";
import type { Law } from "./laws.js";

/** What it takes to hold a position to the laws. */
export interface Inspection {
  /** Its rules are guarded. */
  readonly game: Game;
  readonly random: Random;
  /** Moves seen so far, and the game's probes. */
  readonly known: readonly unknown[];
  /** Is told of each law that needs a capability, once it has really been put to the test. */
  readonly onTested: (law: Law) => void;
}
