import { orThrow } from "../base/result.js";
import { validate } from "../base/validate.js";
import type { Game } from "../core/game.js";

/**
 * Validates the moves that a user asks to replay. A bad one is their mistake, not the subject's.
 */
export function readMoves(game: Game, moves: readonly unknown[]): unknown[] {
  return moves.map((move, index) => orThrow(validate(game.move, move, `moves[${index}]`)));
}
