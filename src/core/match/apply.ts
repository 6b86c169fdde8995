// Each of these gives the next version of a match, or says why there is none.
import { quote } from "../../base/phrases.js";
import { ok, type Result } from "../../base/result.js";
import { validate } from "../../base/validate.js";
import type { Game } from "../game.js";
import { reject, type Rejection } from "../rejection.js";
import { decided } from "../rule-results.js";
import type { GameTypes, Seat } from "../vocabulary.js";
import {
  type AnyEntry,
  type Entry,
  latestOf,
  type Match,
  randomAt,
  resignationOf,
  statusOf,
} from "./match.js";
import type { Resignation } from "./resignation.js";

/** Plays a move, or says why not. Every front end goes through here. */
export function applyMove<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
  move: NoInfer<T["move"]>,
): Result<Match<T>, Rejection> {
  const turn = checkTurn(game, match, seat);
  if (!turn.ok) return turn;
  const valid = validate(game.move, move, "move");
  if (!valid.ok) return reject("MalformedMove", valid.error);

  const version = match.version + 1;
  const random = randomAt(match.header.seed, version);
  const events = decided(game.decide(match.state, valid.value, { seat, random }));
  if (!events.ok) return events;
  return ok(
    advance(game, match, { version, type: "move", seat, move: valid.value, events: events.value }),
  );
}

/** Takes back the seat's latest move, and any that others have made since. */
export function applyUndo<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
): Result<Match<T>, Rejection> {
  if (statusOf(game, match).outcomes !== undefined) return MATCH_OVER;
  if (game.undo !== true) return reject("UndoNotAllowed", `${game.title} has no undo.`);
  return foldEntry(game, match, { version: match.version + 1, type: "undo", seat });
}

/** Takes a seat out of the match, whether or not it is to move. No move before this can be taken back. */
export function applyResign<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
  cause?: Resignation["cause"],
): Result<Match<T>, Rejection> {
  if (statusOf(game, match).outcomes !== undefined) return MATCH_OVER;
  const version = match.version + 1;
  const entry: Resignation<T> = { version, type: "resign", seat, ...(cause && { cause }) };
  const left = foldEntry(game, match, entry);
  if (!left.ok || cause === "called-off") return left;
  const events = game.onResign?.(match.state, seat, randomAt(match.header.seed, version));
  if (events === undefined) return left;
  if (!Array.isArray(events))
    throw new TypeError(`onResign must give a list of events, or undefined, not ${quote(events)}.`);
  return foldEntry(game, match, { ...entry, events });
}

/** Applies an entry that was accepted earlier. It folds the events, and never asks `decide`. */
export function applyEntry<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  entry: AnyEntry<T>,
): Result<Match<T>, Rejection> {
  // An entry out of turn is taken for damage, unless the match is known to have run to its end.
  const isVouchedFor = entry.version <= (match.header.ending?.version ?? 0);
  if (isVouchedFor || entry.version !== match.version + 1) return foldEntry(game, match, entry);
  if (entry.type === "undo") return applyUndo(game, match, entry.seat);
  if (entry.type === "resign")
    return statusOf(game, match).outcomes ? MATCH_OVER : foldEntry(game, match, entry);
  const turn = checkTurn(game, match, entry.seat);
  return turn.ok ? foldEntry(game, match, entry) : turn;
}

/** Applies the next entry without asking the rules whether they would still allow it. */
export function foldEntry<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  entry: AnyEntry<T>,
): Result<Match<T>, Rejection> {
  const { version, seat } = entry;
  if (version !== match.version + 1)
    return reject("OutOfOrder", `Entry ${match.version + 1} is due, but this is ${version}.`);
  if (seat < 0 || seat >= match.header.seats)
    return reject("NotYourTurn", `Seat ${seat} is not to move.`);
  if (entry.type === "move") return ok(advance(game, match, entry));
  const { header, resignations, moveCount } = match;
  if (entry.type === "resign") {
    if (resignationOf(match, seat)) return reject("Resigned", `Seat ${seat} has left the match.`);
    const state = evolved(game, match.state, entry.events ?? []);
    const left = [...(resignations ?? []), entry];
    return ok({ header, version, state, resignations: left, moveCount });
  }
  const past = latestOf(match, seat);
  if (past === undefined) return reject("NothingToUndo", "There is no move to take back.");
  const { before: state, earlier, movesBefore } = past;
  return ok({ header, version, state, entry, past: earlier, resignations, moveCount: movesBefore });
}

/** The game to fold these entries with. An undo among them stands, even if the game has since dropped `undo`. */
export function gameForReplay<T extends GameTypes>(
  game: Game<T>,
  entries: readonly AnyEntry[],
): Game<T> {
  return entries.some(({ type }) => type === "undo") ? { ...game, undo: true } : game;
}

const MATCH_OVER = reject("MatchOver", "The match is over.");

function checkTurn<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
): Result<undefined, Rejection> {
  const { toMove } = statusOf(game, match);
  if (toMove === undefined) return MATCH_OVER;
  return toMove.includes(seat)
    ? ok(undefined)
    : reject("NotYourTurn", `Seat ${seat} is not to move.`);
}

function advance<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  entry: Entry<T> & { readonly type: "move" },
): Match<T> {
  const { header, resignations, moveCount: movesBefore = 0 } = match;
  const state = evolved(game, match.state, entry.events);
  const past = game.undo
    ? { seat: entry.seat, before: match.state, movesBefore, earlier: match.past }
    : undefined;
  const moveCount = movesBefore + 1;
  return { header, version: entry.version, state, entry, past, resignations, moveCount };
}

/** The state after these events. */
export function evolved<T extends GameTypes>(
  game: Game<T>,
  from: T["state"],
  events: readonly T["event"][],
): T["state"] {
  let state = from;
  for (const event of events) state = game.evolve(state, event);
  return state;
}
