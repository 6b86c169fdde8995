import type { Player } from "../core/agents/player.js";
import type { Game } from "../core/game.js";
import type { GameTypes } from "../core/vocabulary.js";
import { listedMoves } from "./moves.js";

/** Plays any listed move, each as likely as the next. */
export function randomBot<T extends GameTypes>(game: Game<T>): Player<T> {
  return { choose: (view, seat, random) => random.pick(listedMoves(game, view, seat)) };
}
