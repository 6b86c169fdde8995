import type { Result } from "../base/result.js";
import { applyMove, applyUndo, type Match } from "../core/match.js";
import { reject, type Rejection } from "../core/rejection.js";
import type { Seat } from "../core/vocabulary.js";
import type { MatchCommand } from "./commands.js";
import type { HostedMatch } from "./hosted-match.js";
import { seatOf } from "./seating.js";

export interface UndoRequest {
  /** If it is given, the request is refused unless the match is at this version. */
  readonly expectedVersion?: number;
}

export interface MoveRequest extends UndoRequest {
  readonly move?: unknown;
  /** The move as it is typed in the terminal, in place of `move`. */
  readonly text?: string;
}

export function moveCommand(
  token: string | undefined,
  { move, text, expectedVersion }: MoveRequest,
  key: string | undefined,
): MatchCommand {
  return {
    seat: (hosted) => seatOf(hosted, token),
    apply: (hosted, seat) =>
      text === undefined
        ? applyMove(hosted.game, hosted.match, seat, move)
        : applyText(hosted, seat, text),
    expectedVersion,
    key,
  };
}

export function undoCommand(
  token: string | undefined,
  { expectedVersion }: UndoRequest,
  key: string | undefined,
): MatchCommand {
  return {
    seat: (hosted) => seatOf(hosted, token),
    apply: ({ game, match }, seat) => applyUndo(game, match, seat),
    expectedVersion,
    key,
  };
}

function applyText(
  { game, match }: HostedMatch,
  seat: Seat,
  line: string,
): Result<Match, Rejection> {
  if (game.text === undefined)
    return reject("MalformedMove", `${game.name} has no text. Send a move.`);
  const move = game.text.parse(line.trim(), game.view(match.state, seat), seat);
  return move.ok ? applyMove(game, match, seat, move.value) : reject("UnreadableMove", move.error);
}
