import type { Seat, Viewer } from "../../core/vocabulary.js";
import { HostError } from "../errors.js";
import type { Occupant } from "../matches/rows.js";
import type { SeatedMatch } from "../matches/seated-match.js";
import { hashOf } from "../secrets.js";

export function findSeat(
  seats: readonly Occupant[] | undefined,
  token: string | undefined,
): Seat | undefined {
  if (seats === undefined || token === undefined) return undefined;
  const hash = hashOf(token);
  const seat = seats.findIndex((occupant) => occupant.token === hash);
  return seat === -1 ? undefined : seat;
}

/** A caller without a token is a spectator, but a wrong token is refused. */
export function viewerOf(hosted: SeatedMatch, token: string | undefined): Viewer {
  const viewer = token === undefined ? "spectator" : findSeat(hosted.seats, token);
  if (viewer !== undefined) return viewer;
  throw new HostError("WrongToken", "That token is not for this match.");
}

export function seatOf(hosted: SeatedMatch, token: string | undefined): Seat {
  const viewer = viewerOf(hosted, token);
  if (viewer !== "spectator") return viewer;
  throw new HostError("NoToken", "This needs a seat's token, as Authorization: Bearer ….");
}
