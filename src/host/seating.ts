import type { Seat, Viewer } from "../core/vocabulary.js";
import { HostError } from "./errors.js";
import type { HostedMatch } from "./hosted-match.js";
import { hashOf } from "./secrets.js";

/** Finds the token's seat. A caller without a token is a spectator, but a wrong token is refused. */
export function viewerOf({ seats }: HostedMatch, token: string | undefined): Viewer {
  if (token === undefined) return "spectator";
  const hash = hashOf(token);
  const seat = seats.findIndex((occupant) => occupant.token === hash);
  if (seat === -1) throw new HostError("WrongToken", "That token is not for this match.");
  return seat;
}

export function seatOf(hosted: HostedMatch, token: string | undefined): Seat {
  const viewer = viewerOf(hosted, token);
  if (viewer !== "spectator") return viewer;
  throw new HostError("NoToken", "This needs a seat's token, as Authorization: Bearer ….");
}
