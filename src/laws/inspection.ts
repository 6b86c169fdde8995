import { fingerprint } from "../base/json.js";
import type { Random } from "../base/random.js";
import type { Game } from "../core/game.js";
import type { Status, Viewer } from "../core/vocabulary.js";
import { call } from "./guarded.js";
import type { Law } from "./laws.js";

/** What is needed to check a position against the laws. */
export interface Inspection {
  /** The game, wrapped by `guarded`. */
  readonly game: Game;
  readonly random: Random;
  /** Moves seen so far, and the game's probes. */
  readonly known: readonly unknown[];
  /** How an earlier match with these options ended. */
  readonly ending: Status | undefined;
  /** The first position that each key was seen for in this deal, and what can follow it. */
  readonly keyed: Map<string, { readonly state: unknown; readonly future: string }>;
  /** Is called for a law that needs a capability, once that law has really been tested. */
  readonly onTested: (law: Law) => void;
}

/** A disguise of the state, unless it changes nothing: such a disguise could show no leak. */
export function disguised(
  { game, random, onTested }: Inspection,
  state: unknown,
  viewer: Viewer,
): unknown {
  const double =
    game.disguise && call("disguise", { state }, () => game.disguise!(state, viewer, random));
  if (double === undefined || fingerprint(double) === fingerprint(state)) return undefined;
  onTested("secrecy");
  return double;
}
