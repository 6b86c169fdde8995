import { latestOf, moversUndone } from "../../core/match/match.js";
import type { Seat } from "../../core/vocabulary.js";
import type { Takeback } from "../api.js";
import { presentNotes } from "./notes.js";
import { isBotSeat, type SeatedMatch } from "./seated-match.js";

/** The request that is waiting for an answer. */
export function pendingTakeback(seated: SeatedMatch): Takeback | undefined {
  const request = standingRequest(seated);
  return request?.awaiting.length ? request : undefined;
}

/** The request that everyone has agreed to, in the moment before its undo is stored. */
export function agreedTakeback(seated: SeatedMatch): Takeback | undefined {
  const request = standingRequest(seated);
  return request?.awaiting.length === 0 ? request : undefined;
}

/** A request stands until it is refused, and lapses with the version at which it was made. */
function standingRequest(seated: SeatedMatch): Takeback | undefined {
  if (seated.terms.settings.takebacks !== "consent" || seated.isPast) return undefined;
  let pending: Takeback | undefined;
  for (const { type, seat } of presentNotes(seated)) {
    if (type === "takeback-asked") pending = requestOf(seated, seat);
    else if (type === "takeback-refused") pending = undefined;
    else if (type === "takeback-agreed" && pending)
      pending = { ...pending, awaiting: pending.awaiting.filter((other) => other !== seat) };
  }
  return pending;
}

function requestOf(seated: SeatedMatch, seat: Seat): Takeback {
  const moves = moversUndone(seated.match, seat).length;
  return { seat, moves, awaiting: consentersFor(seated, seat) };
}

/** Who must agree before the seat can take a move back. Bots and empty seats are not asked. */
export function consentersFor(seated: SeatedMatch, seat: Seat): Seat[] {
  if (seated.terms.settings.takebacks !== "consent") return [];
  return [...seated.seats.keys()].filter(
    (other) =>
      other !== seat && seated.seats[other]!.token !== undefined && !isBotSeat(seated, other),
  );
}

/** A seat asks once in a position, so that a refusal stands. */
export function hasAsked(seated: SeatedMatch, seat: Seat): boolean {
  return presentNotes(seated).some((note) => note.type === "takeback-asked" && note.seat === seat);
}

/** Whether a seat of a running match can take a move back, or ask to. */
export function canUndo(seated: SeatedMatch, seat: Seat): boolean {
  return (
    seated.game.undo === true &&
    seated.terms.settings.takebacks !== "off" &&
    !isBotSeat(seated, seat) &&
    latestOf(seated.match, seat) !== undefined &&
    !hasAsked(seated, seat) &&
    standingRequest(seated) === undefined
  );
}
