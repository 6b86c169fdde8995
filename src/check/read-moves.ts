import type { Game } from "../core/game.js";
import { orThrow } from "../core/result.js";
import { validate } from "../core/validate.js";

/** The moves that a user asks to see again. A misshapen one is their mistake, and not the subject's. */
export function readMoves(game: Game, moves: readonly unknown[]): unknown[] {
  return moves.map((move, index) => orThrow(validate(game.move, move, `moves[${index}]`)));
}
