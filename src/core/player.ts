import type { Random } from "../base/random.js";
import type { GameTypes, Seat } from "./vocabulary.js";

/** Whatever chooses moves. It is handed a view and never a state, so it cannot cheat. */
export interface Player<T extends GameTypes = GameTypes> {
  choose(view: T["view"], seat: Seat, random: Random): T["move"];
}
