import { canonicalJson } from "../../base/json.js";
import { ok, type Result } from "../../base/result.js";
import { validate } from "../../base/validate.js";
import { readMove } from "../../core/capabilities/text.js";
import { applyMove } from "../../core/match/apply.js";
import { reject, type Rejection } from "../../core/rejection.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Caller } from "../caller.js";
import type { HostedMatch } from "../matches/hosted-match.js";
import { requirePresent } from "../matches/seated-match.js";
import type { MatchCommand } from "./commands.js";

export interface MoveRequest {
  /** If it is given, the move is refused unless the match is at this version. */
  readonly expectedVersion?: number;
  readonly move?: unknown;
  /** The move as it is typed in the terminal, in place of `move`. */
  readonly text?: string;
}

export function moveCommand(seat: Seat, request: MoveRequest, caller: Caller): MatchCommand {
  // The fields are named one by one, since adding to a spread object is slow in Node 20.
  const { client, token, key } = caller;
  return {
    client,
    token,
    key,
    seat,
    expectedVersion: request.expectedVersion,
    apply(hosted) {
      requirePresent(hosted, seat);
      const move = moveIn(request, hosted, seat);
      return move.ok ? applyMove(hosted.game, hosted.match, seat, move.value) : move;
    },
    made(entry, before) {
      const move = moveIn(request, before, seat);
      if (entry.type !== "move" || !move.ok) return false;
      // The stored move has been through the schema, which may have filled in or tidied some of it.
      const valid = validate(before.game.move, move.value, "move");
      return valid.ok && canonicalJson(valid.value) === canonicalJson(entry.move);
    },
  };
}

function moveIn(
  { move, text }: MoveRequest,
  { game, match }: HostedMatch,
  seat: Seat,
): Result<unknown, Rejection> {
  if (text === undefined) return ok(move);
  if (game.text === undefined)
    return reject("MalformedMove", `${game.name} has no text. Send a move.`);
  return readMove(game, text, game.view(match.state, seat), seat);
}
