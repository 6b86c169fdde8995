import { quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { type Match, resignationOf } from "../core/match/match.js";
import { rankOf } from "../core/match/scores.js";
import { faultInStatus } from "../core/status-shape.js";
import type { Status } from "../core/vocabulary.js";
import { Breach } from "./laws.js";

/** Checks the rules' own status, in which no resignation has been counted. */
export function inspectStatus(game: Game, match: Match): void {
  const status = game.status(match.state);
  const fault = faultInStatus(status, match.header.seats);
  if (fault !== undefined) throw new Breach(fault.law, fault.message);
  requireHigherIsBetter(status, match);
}

/** Of the matches that are played to their end under one set of options, all have scores or none does. */
export function requireLikeEnding(first: Status, status: Status): void {
  if ((first.scores === undefined) === (status.scores === undefined)) return;
  const why = `but another match with these options ended with ${quote(first)}`;
  throw breach(status, `${why}. Give scores at every ending, or at none`);
}

function requireHigherIsBetter(status: Status, match: Match): void {
  const { outcomes, scores } = status;
  if (outcomes === undefined || scores === undefined) return;
  // A seat that resigned may have lost with the highest score.
  const staying = range(match.header.seats).filter((seat) => !resignationOf(match, seat));
  const rank = (seat: number): number => rankOf(outcomes[seat]!);
  for (const seat of staying) {
    const other = staying.find((each) => rank(each) < rank(seat) && scores[each]! > scores[seat]!);
    if (other === undefined) continue;
    const why = `so seat ${seat} does better than seat ${other} with a lower score`;
    throw breach(status, `${why}. Higher must be better, so negate penalty points`);
  }
}

function breach(status: Status, why: string): Breach {
  return new Breach("scores", `status gives ${quote(status)}, ${why}.`);
}
