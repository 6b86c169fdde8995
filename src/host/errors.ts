import type { Result } from "../base/result.js";
import type { Match } from "../core/match/match.js";
import type { Rejection } from "../core/rejection.js";

/** Each conflict means that another write was stored, so the match advances even if this one fails. */
export const MOST_CONFLICTS = 50;

export type HostErrorCode =
  | "NoSuchGame"
  | "NoSuchMatch"
  | "NoSuchVersion"
  | "NoToken"
  | "WrongToken"
  | "WrongInvitation"
  | "InvitationSpent"
  | "InvalidSeats"
  | "NoOpenSeat"
  | "NoLobby"
  | "NoDaily"
  | "NotCreator"
  | "NotJoined"
  | "MatchBegun"
  | "Resigned"
  | "NoTakeback"
  | "TakebackAsked"
  | "HintsOff"
  | "StaleVersion"
  | "Conflict"
  | "KeyReused"
  | "OtherGameVersion"
  | "MatchNotOver"
  | "MatchOver"
  | "MatchTooLong"
  | "NotYourTurn"
  | "NoAdvice"
  | "TooBusy"
  | "ThinkingTooLong";

/** The host refused a request. The message is safe to show to whoever made it. */
export class HostError extends Error {
  readonly code: HostErrorCode;

  constructor(code: HostErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function noSuchMatch(): HostError {
  return new HostError("NoSuchMatch", "There is no such match.");
}

export function keyReused(): HostError {
  return new HostError(
    "KeyReused",
    "This Idempotency-Key was used for a different request. Send each request with a new, random key.",
  );
}

export function invitationSpent(): HostError {
  return new HostError("InvitationSpent", "That invitation has been used.");
}

export function conflict(): HostError {
  return new HostError("Conflict", "Other moves kept getting in first, and this one was not made.");
}

export function requireVersion({ version }: Match, expected: number | undefined): void {
  if (expected !== undefined && expected !== version)
    throw new HostError("StaleVersion", `The match is at version ${version}, not ${expected}.`);
}

/**
 * The rules refused a move or a setup. It is a separate class because a game chooses its own codes,
 * and may choose one that the host also uses.
 */
export class RulesError extends Error {
  readonly code: string;

  constructor({ code, message }: Rejection) {
    super(message);
    this.code = code;
  }
}

/** Returns the value, or throws the rejection as a `RulesError`. */
export function requireAccepted<Value>(result: Result<Value, Rejection>): Value {
  if (result.ok) return result.value;
  throw new RulesError(result.error);
}
