import { quote } from "../base/phrases.js";
import { type Random, type Seed, seededRandom, systemRandom } from "../base/random.js";
import { ok, type Result } from "../base/result.js";
import { validate } from "../base/validate.js";
import type { Game } from "./game.js";
import { readOptions } from "./options.js";
import { reject, type Rejection, rejectOptions } from "./rejection.js";
import { afterResignations, type EndedBy, type Resignation } from "./resignation.js";
import { dealt, decided } from "./rule-results.js";
import type { GameTypes, NonEmpty, Outcome, Seat, Status } from "./vocabulary.js";

export const MOST_SEATS = 100;

/** What is fixed when a match begins, and what is noted when it is stored. */
export interface Header<T extends GameTypes = GameTypes> {
  readonly game: string;
  readonly gameVersion: number;
  readonly id: string;
  readonly seats: number;
  /** Absent where chance comes from the system. */
  readonly seed?: string;
  readonly setup: T["setup"];
  /** What a front end wants to remember, such as which seats are bots. No rule reads it. */
  readonly notes?: Readonly<Record<string, unknown>>;
  /** How a stored match ended. It stands even if the rules have changed since. */
  readonly ending?: Ending;
}

/** The version at which a match ended, and each seat's outcome. */
export interface Ending {
  readonly version: number;
  readonly outcomes: readonly Outcome[];
  readonly scores?: readonly number[];
}

/** An accepted move or an undo. `version` is the match's version once it is applied. */
export type Entry<T extends GameTypes = GameTypes> =
  | {
      readonly version: number;
      readonly type: "move";
      readonly seat: Seat;
      readonly move: T["move"];
      readonly events: NonEmpty<T["event"]>;
    }
  | { readonly version: number; readonly type: "undo"; readonly seat: Seat };

/** Whatever makes a version: a move, an undo or a resignation. */
export type AnyEntry<T extends GameTypes = GameTypes> = Entry<T> | Resignation<T>;

/** Where a header and its entries have led. It is immutable, so a match can be branched freely. */
export interface Match<T extends GameTypes = GameTypes> {
  readonly header: Header<T>;
  /** How many entries there have been. */
  readonly version: number;
  readonly state: T["state"];
  /** The latest entry, if that is a move or an undo. `latestEntry` gives a resignation too. */
  readonly entry?: Entry<T>;
  /** In order. It is absent until a seat has left. */
  readonly resignations?: readonly Resignation<T>[];
  /**
   * The moves that can be taken back, latest first. Only games with `undo` keep them.
   * @internal
   */
  readonly past?: Past<T["state"]>;
}

interface Past<State> {
  readonly seat: Seat;
  readonly before: State;
  readonly earlier: Past<State> | undefined;
}

/** Validates the options and deals a match. With a seed, all of its chance is repeatable. */
export function startMatch<T extends GameTypes>(
  game: Game<T>,
  input: NoInfer<T["input"]>,
  { id = "local", seed }: { readonly id?: string; readonly seed?: Seed } = {},
): Result<Match<T>, Rejection> {
  const options = readOptions(game.options, input);
  if (!options.ok) return options;
  const setup = dealt(game.deal(options.value, randomAt(seed, 0)));
  if (!setup.ok) return setup;
  const seats = game.seats(options.value);
  if (!Number.isInteger(seats))
    throw new TypeError(`seats must give a whole number, not ${seats}.`);
  if (seats < 1 || seats > MOST_SEATS) {
    return rejectOptions(`A match has 1 to ${MOST_SEATS} seats, not ${seats}.`);
  }
  return ok(
    openMatch(game, {
      game: game.name,
      gameVersion: game.version,
      id,
      seats,
      ...(seed !== undefined && { seed: String(seed) }),
      setup: setup.value,
    }),
  );
}

/** The match before its first entry. */
export function openMatch<T extends GameTypes>(game: Game<T>, header: Header<T>): Match<T> {
  return { header, version: 0, state: game.start(header.setup, header.id) };
}

/**
 * Who is to move in a match, or how it ended. Whatever holds a match asks here; only a search over
 * bare states calls the game's own `status`.
 */
export function statusOf<T extends GameTypes>(game: Game<T>, match: Match<T>): Status {
  const { header, resignations } = match;
  if (header.ending?.version === match.version) {
    const { version: _, ...ended } = header.ending;
    return ended;
  }
  const status = game.status(match.state);
  return resignations ? afterResignations(status, header.seats, resignations) : status;
}

/** What ended the match, if it is over. */
export function endedBy<T extends GameTypes>(game: Game<T>, match: Match<T>): EndedBy | undefined {
  if (statusOf(game, match).outcomes === undefined) return undefined;
  const entry = latestEntry(match);
  if (entry?.type !== "resign") return "rules";
  return entry.cause === "time" ? "time" : "resignation";
}

/** The entry that led to this version, which is the one to store. */
export function latestEntry<T extends GameTypes>(match: Match<T>): AnyEntry<T> | undefined {
  return match.entry ?? match.resignations?.at(-1);
}

/** How a seat left the match, if it has. */
export function resignationOf<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
): Resignation<T> | undefined {
  return match.resignations?.find((left) => left.seat === seat);
}

/** How the match ended, if it has. Put it in the header of a record that is to be stored. */
export function endingOf<T extends GameTypes>(game: Game<T>, match: Match<T>): Ending | undefined {
  const { outcomes, scores } = statusOf(game, match);
  return outcomes && { version: match.version, outcomes, ...(scores && { scores }) };
}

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

/** The seat's latest move that can be taken back. */
export function latestOf<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
): Past<T["state"]> | undefined {
  let { past } = match;
  while (past !== undefined && past.seat !== seat) past = past.earlier;
  return past;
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
  const { header, resignations } = match;
  if (entry.type === "resign") {
    if (resignationOf(match, seat)) return reject("Resigned", `Seat ${seat} has left the match.`);
    const state = evolved(game, match.state, entry.events ?? []);
    return ok({ header, version, state, resignations: [...(resignations ?? []), entry] });
  }
  const past = latestOf(match, seat);
  if (past === undefined) return reject("NothingToUndo", "There is no move to take back.");
  return ok({ header, version, state: past.before, entry, past: past.earlier, resignations });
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
  const { header, resignations } = match;
  const state = evolved(game, match.state, entry.events);
  const past = game.undo
    ? { seat: entry.seat, before: match.state, earlier: match.past }
    : undefined;
  return { header, version: entry.version, state, entry, past, resignations };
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

/** Each version has a generator of its own, so that branches and resumed matches draw alike. */
export function randomAt(
  seed: Seed | undefined,
  version: number,
  purpose: string = "rules",
): Random {
  return seed === undefined ? systemRandom : seededRandom(seed, version, purpose);
}
