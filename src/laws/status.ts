import { isList, isObject } from "../base/json.js";
import { count, quote } from "../base/phrases.js";
import { range } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { type Match, resignationOf } from "../core/match.js";
import type { Outcome, Status } from "../core/vocabulary.js";
import { Breach, type Law } from "./laws.js";

const WORST_FIRST: readonly Outcome[] = ["lost", "draw", "won"];

/** Checks the rules' own status, in which no resignation has been counted. */
export function inspectStatus(game: Game, match: Match): void {
  const status = game.status(match.state);
  requireTurns(status, match.header.seats);
  requireScores(status, match);
}

/** Of the matches that are played to their end under one set of options, all have scores or none does. */
export function requireLikeEnding(first: Status, status: Status): void {
  if ((first.scores === undefined) === (status.scores === undefined)) return;
  const why = `but another match with these options ended with ${quote(first)}`;
  throw breach("scores", status, `${why}. Give scores at every ending, or at none`);
}

/** The match lets only the seats of `toMove` move, so it is `status` that can break this law. */
function requireTurns(status: Status, seats: number): void {
  const { toMove, outcomes } = isObject(status)
    ? status
    : { toMove: undefined, outcomes: undefined };
  if (toMove !== undefined && outcomes !== undefined)
    throw breach("turns", status, "which lets a seat move after the end");
  if (isList(toMove)) {
    if (toMove.length === 0)
      throw breach("has-move", status, "so the game is not over and nobody can move");
    if (
      toMove.every((seat, index) => range(seats).includes(seat) && toMove.indexOf(seat) === index)
    )
      return;
    throw breach("turns", status, `but each must be a different seat from 0 to ${seats - 1}`);
  }
  if (!isList(outcomes))
    throw breach("turns", status, "which has neither a list toMove nor a list outcomes");
  if (outcomes.length === seats && outcomes.every((outcome) => WORST_FIRST.includes(outcome)))
    return;
  throw breach(
    "turns",
    status,
    `but ${count(seats, "seat")} must each have "won", "lost" or "draw"`,
  );
}

function requireScores(status: Status, match: Match): void {
  const { outcomes, scores } = status;
  if (scores === undefined) return;
  const { seats } = match.header;
  if (outcomes === undefined)
    throw breach(
      "scores",
      status,
      "but scores come only at the end. Put a running score in the view",
    );
  if (!isList(scores) || scores.length !== seats)
    throw breach(
      "scores",
      status,
      `but scores must be a list of ${count(seats, "number")}, one for each seat`,
    );
  const odd = scores.findIndex((score) => !Number.isFinite(score));
  if (odd !== -1)
    throw breach(
      "scores",
      status,
      `but the score of seat ${odd} is ${quote(scores[odd])}, which is not a finite number`,
    );

  // A seat that resigned may have lost with the highest score.
  const staying = range(seats).filter((seat) => !resignationOf(match, seat));
  const rank = (seat: number): number => WORST_FIRST.indexOf(outcomes[seat]!);
  for (const seat of staying) {
    const other = staying.find((each) => rank(each) < rank(seat) && scores[each]! > scores[seat]!);
    if (other === undefined) continue;
    const why = `so seat ${seat} does better than seat ${other} with a lower score`;
    throw breach("scores", status, `${why}. Higher must be better, so negate penalty points`);
  }
}

function breach(law: Law, status: Status, why: string): Breach {
  return new Breach(law, `status gives ${quote(status)}, ${why}.`);
}
