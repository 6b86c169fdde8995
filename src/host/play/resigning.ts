import { applyResign } from "../../core/match/apply.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Snapshot } from "../api.js";
import type { Caller, JsonOf, Keyed } from "../caller.js";
import type { Context } from "../context.js";
import { HostError, invitationSpent } from "../errors.js";
import { hasBegun } from "../matches/seated-match.js";
import { invitedSeat } from "../seating/invitations.js";
import { seatOf } from "../seating/tokens.js";
import type { CommandHandler, MatchCommand } from "./commands.js";

export interface CallOffRequest {
  /** An unused one stands in for a token, since a creator who took no seat has nothing else. */
  readonly invitation?: string;
}

/** Leaving a match that has not begun calls it off. */
export function resignCommand(seat: Seat, caller: Caller): MatchCommand {
  return {
    ...caller,
    seat,
    apply: (hosted) =>
      applyResign(hosted.game, hosted.match, seat, hasBegun(hosted) ? undefined : "called-off"),
    made: ({ type }) => type === "resign",
  };
}

/** Unlike resigning, this cannot lose a match that the last player has just joined. */
export async function callOff(
  { store }: Context,
  handle: CommandHandler,
  id: string,
  { invitation }: CallOffRequest,
  caller: Caller,
): Promise<Keyed<JsonOf<Snapshot>>> {
  const latest = await store.load(id, caller.client);
  const isSeated = caller.token !== undefined || invitation === undefined;
  const seat = isSeated ? seatOf(latest, caller.token) : invitedSeat(latest, invitation);
  const resignation = resignCommand(seat, caller);
  return handle(id, {
    ...resignation,
    viewer: isSeated ? seat : "spectator",
    apply(hosted) {
      if (hasBegun(hosted))
        throw new HostError("MatchBegun", "Everyone has joined, so the match has begun.");
      if (!isSeated && hosted.seats[seat]?.token !== undefined) throw invitationSpent();
      return resignation.apply(hosted);
    },
  });
}
