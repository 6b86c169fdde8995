import type { Random } from "../../base/random.js";
import { err, ok, type Result } from "../../base/result.js";
import { take } from "../../base/sequences.js";
import type { Moment, Refereeing, Terms } from "../../core/capabilities/referee.js";
import type { RuleGroup, Trials } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import { evolved } from "../../core/match/apply.js";
import type { Rejection } from "../../core/rejection.js";
import { decided } from "../../core/rule-results.js";
import type { GameTypes, Seat } from "../../core/vocabulary.js";

/** Enough for four places with six choices each. */
const MOST_LISTED = 2000;

export type Group = RuleGroup<GameTypes>;
export type Options = Readonly<Record<string, unknown>>;

/** A game, as one dialogue's program plays it. */
export interface Rulebook {
  readonly game: Game;
  readonly trials: Trials;
  readonly hooks: Refereeing;
  readonly terms: Terms & { readonly options: Options };
  /** For each player, whether it is the program itself. */
  readonly isProgram: readonly boolean[];
  /** Whether the dialogue says what an illegal move does, so that some can be tried. */
  readonly malformed: boolean;
}

/** One way that a match can begin. The player in seat 0 is the dialogue's player number `rotation`. */
export interface Deal {
  readonly options: Options;
  readonly setup: unknown;
  readonly rotation: number;
}

/** In place of a move: text that is no move at all. */
export const NONSENSE = null;

/** What a reply can be wrong about, beside the names that it captures. */
export const ENDING = "ending";
export const REFUSAL = "refusal";
/** A secret that the rules would never deal. */
export const FLAW = "flaw";

export function namesWinner(capture: string): boolean {
  return capture === "winner" || capture === "loser";
}

export function playerIn(seat: Seat, { isProgram }: Rulebook, { rotation }: Deal): number {
  return (seat + rotation) % isProgram.length;
}

/** Who moves next. A person goes first where several move at once. */
export function moverAt(
  book: Rulebook,
  deal: Deal,
  { toMove }: Moment["status"],
): { readonly seat: Seat; readonly isProgram: boolean } | undefined {
  const person = toMove?.find((seat) => !book.isProgram[playerIn(seat, book, deal)]);
  return toMove && { seat: person ?? toMove[0]!, isProgram: person === undefined };
}

export function startOf(book: Rulebook, deal: Deal): Moment {
  return momentAt(book, deal, book.game.start(deal.setup, "check"));
}

/** What the rules make of a move by whoever is to move. */
export function after(
  book: Rulebook,
  deal: Deal,
  { state, status }: Moment,
  move: unknown,
  random: Random,
): Result<Moment, Rejection> {
  if (move === NONSENSE) return err({ code: "NotAMove", message: "That is not a move." });
  const { seat } = moverAt(book, deal, status)!;
  const events = decided(book.game.decide(state, move, { seat, random }));
  if (!events.ok) return events;
  return ok(momentAt(book, deal, evolved(book.game, state, events.value), move, state));
}

export function listedAt(
  book: Rulebook,
  deal: Deal,
  { state, status }: Moment,
  most: number = MOST_LISTED,
): unknown[] {
  const { seat } = moverAt(book, deal, status)!;
  return take(book.game.moves(book.game.view(state, seat), seat), most);
}

function momentAt(
  book: Rulebook,
  deal: Deal,
  state: unknown,
  move?: unknown,
  before?: unknown,
): Moment {
  const { game, isProgram } = book;
  const status = game.status(state);
  // The screen is for the person who is to move, or else for the first.
  const mover = moverAt(book, deal, status);
  const isPerson = (_: unknown, seat: Seat): boolean => !isProgram[playerIn(seat, book, deal)];
  const viewer = mover?.isProgram === false ? mover.seat : isProgram.findIndex(isPerson);
  return { setup: deal.setup, state, view: game.view(state, viewer), status, move, before };
}
