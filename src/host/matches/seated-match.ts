import type { Game } from "../../core/game.js";
import { type Match, resignationOf, statusOf } from "../../core/match/match.js";
import type { Seat } from "../../core/vocabulary.js";
import { HostError } from "../errors.js";
import type { ClockReading, MatchNote, Occupant, Terms } from "./rows.js";

/** A match of bots alone needs no requests to go on, and could otherwise fill the database. */
const MOST_MOVES_OF_BOTS_ALONE = 1000;

/** A match with its game, its people and its clocks. */
export interface SeatedMatch {
  readonly game: Game;
  readonly match: Match;
  readonly seats: readonly Occupant[];
  readonly terms: Terms;
  readonly notes: readonly MatchNote[];
  /** As they stood when this version was made. */
  readonly clocks?: ClockReading;
  /** Whether a later version exists. */
  readonly isPast?: boolean;
}

export function hasJoined({ token, bot, isAwaited }: Occupant): boolean {
  return bot !== undefined || (token !== undefined && !isAwaited);
}

export function hasBegun({ seats }: Pick<SeatedMatch, "seats">): boolean {
  return seats.every(hasJoined);
}

export function isOver({ game, match }: SeatedMatch): boolean {
  return statusOf(game, match).outcomes !== undefined;
}

export function isCalledOff({ match }: SeatedMatch): boolean {
  return match.resignations?.at(-1)?.cause === "called-off";
}

function isBetweenPeople({ seats }: Pick<SeatedMatch, "seats">): boolean {
  return seats.filter(({ bot }) => bot === undefined).length > 1;
}

/** A hint is noted where it matters to somebody else: an opponent, or whoever is shown the result. */
export function notesHints(seated: SeatedMatch): boolean {
  return isBetweenPeople(seated) || seated.terms.daily !== undefined;
}

/** A bot plays its own seat, and any that a person has left. */
export function isBotSeat({ match, seats }: SeatedMatch, seat: Seat): boolean {
  return seats[seat]?.bot !== undefined || resignationOf(match, seat) !== undefined;
}

export function isBotsAlone(seated: SeatedMatch): boolean {
  return seated.seats.every((_, seat) => isBotSeat(seated, seat));
}

export function haveBotsStopped(seated: SeatedMatch): boolean {
  const { version, resignations } = seated.match;
  const since = resignations?.at(-1)?.version ?? 0;
  return version - since >= MOST_MOVES_OF_BOTS_ALONE && isBotsAlone(seated);
}

export function botToMove(seated: SeatedMatch): Seat | undefined {
  if (haveBotsStopped(seated)) return undefined;
  return statusOf(seated.game, seated.match).toMove?.find((seat) => isBotSeat(seated, seat));
}

export function requireOver(seated: SeatedMatch): void {
  if (!isOver(seated))
    throw new HostError("MatchNotOver", "This must wait until the match is over.");
}

export function requireNotCalledOff(seated: SeatedMatch): void {
  if (isCalledOff(seated)) throw new HostError("MatchOver", "The match was called off.");
}

/** Refuses a person who has left a match that goes on, or has not come to it. */
export function requirePresent(seated: SeatedMatch, seat: Seat): void {
  if (resignationOf(seated.match, seat) && !isOver(seated))
    throw new HostError("Resigned", "You have left this match, and a bot plays your seat.");
  if (seated.seats[seat]?.isAwaited)
    throw new HostError(
      "NotJoined",
      "Come to this rematch first, by POST /rematch of the match before.",
    );
}
