import { type Random, type Seed, seededRandom, systemRandom } from "../../base/random.js";
import { ok, type Result } from "../../base/result.js";
import type { Game } from "../game.js";
import { readOptions } from "../options.js";
import { type Rejection, rejectOptions } from "../rejection.js";
import { dealt } from "../rule-results.js";
import type { GameTypes, NonEmpty, Outcome, Seat, Status } from "../vocabulary.js";
import { afterResignations, type EndedBy, type Resignation } from "./resignation.js";

export const MOST_SEATS = 100;
/** The id of a match that no host has given one. */
export const LOCAL_ID = "local";

export function requireSeat(seat: number, seats: number): void {
  if (seat >= seats) throw new Error(`There is no seat ${seat}: they run from 0 to ${seats - 1}.`);
}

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
  /**
   * How many moves stand: those that were made, and not taken back. It is absent before the first.
   * @internal
   */
  readonly moveCount?: number;
}

interface Past<State> {
  readonly seat: Seat;
  readonly before: State;
  readonly movesBefore: number;
  readonly earlier: Past<State> | undefined;
}

/** Validates the options and deals a match. With a seed, all of its chance is repeatable. */
export function startMatch<T extends GameTypes>(
  game: Game<T>,
  input: NoInfer<T["input"]>,
  { id = LOCAL_ID, seed }: { readonly id?: string; readonly seed?: Seed } = {},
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

/** The start of a match that has been dealt elsewhere. */
export function matchFromSetup<T extends GameTypes>(
  game: Game<T>,
  seats: number,
  setup: NoInfer<T["setup"]>,
): Match<T> {
  return openMatch(game, {
    game: game.name,
    gameVersion: game.version,
    id: LOCAL_ID,
    seats,
    setup,
  });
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

/** An undo has none, and a resignation may have none. */
export function eventsIn<T extends GameTypes>(entry: AnyEntry<T>): readonly T["event"][] {
  return entry.type === "undo" ? [] : (entry.events ?? []);
}

/** How a seat left the match, if it has. */
export function resignationOf<T extends GameTypes>(
  match: Match<T>,
  seat: Seat,
): Resignation<T> | undefined {
  return match.resignations?.find((left) => left.seat === seat);
}

/** Whether a bot plays a seat that has left: the match goes on, and the game did not take the seat out. */
export function hasStandIn<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  seat: Seat,
): boolean {
  const left = resignationOf(match, seat);
  return left !== undefined && left.events === undefined && !statusOf(game, match).outcomes;
}

/** How the match ended, if it has. Put it in the header of a record that is to be stored. */
export function endingOf<T extends GameTypes>(game: Game<T>, match: Match<T>): Ending | undefined {
  const { outcomes, scores } = statusOf(game, match);
  return outcomes && { version: match.version, outcomes, ...(scores && { scores }) };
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

/** Who made each of the moves that the seat's undo would take back: its latest, and any since. */
export function moversUndone<T extends GameTypes>(match: Match<T>, seat: Seat): Seat[] {
  const movers: Seat[] = [];
  for (let { past } = match; past !== undefined && movers.at(-1) !== seat; past = past.earlier)
    movers.push(past.seat);
  return movers;
}

/** Each version has a generator of its own, so that branches and resumed matches draw alike. */
export function randomAt(
  seed: Seed | undefined,
  version: number,
  purpose: string = "rules",
): Random {
  return seed === undefined ? systemRandom : seededRandom(seed, version, purpose);
}
