import type { ZodType } from "zod";
import { parseJson } from "../../base/json.js";
import { ok, type Result } from "../../base/result.js";
import type { Styled } from "../../base/styled.js";
import { reject, type Rejection } from "../rejection.js";
import type { Outcome, Seat, Seen, Viewer } from "../vocabulary.js";

/** One move, as one viewer saw it. */
export interface Turn<View, Move, Event = unknown> {
  /** Who moved. */
  readonly seat: Seat;
  /** Given only to the viewer who made it, since a move can be a secret. */
  readonly move?: Move;
  /** What `viewEvent` lets this viewer see of its events. A game that hides nothing shows them all. */
  readonly events?: readonly Seen<Event>[];
  readonly before: View;
  readonly after: View;
}

/** The capability of reading and speaking. It works from views alone, so it cannot leak. */
export interface Text<View, Move, Event = unknown> {
  /** Printed before the first position. The default is the title, the summary and `howToMove`. */
  readonly intro?: Styled;
  /** How to type a move, in a line. */
  readonly howToMove?: string;
  render(view: View, viewer: Viewer): Styled;
  prompt?(view: View, seat: Seat): string;
  /** Reads a trimmed line, or says what would be right. Legality is left to the rules. */
  parse(line: string, view: View, seat: Seat): Result<Move, string>;
  /** The move as a person would type it: `parse` reads it back. */
  format(move: Move, view: View, seat: Seat): string;
  /** What just happened. `seatName` names a player. */
  describe?(turn: Turn<View, Move, Event>): Styled;
  /** The whole last screen. The default is the last move, the position and who won. */
  ending?(view: View, outcomes: readonly Outcome[], viewer: Viewer): Styled;
}

/** A move in words: as it is typed, where the game has text. */
export function writeMove<View, Move>(
  text: Pick<Text<View, Move>, "format"> | undefined,
  move: Move,
  view: View,
  seat: Seat,
): string {
  return text?.format(move, view, seat) ?? (typeof move === "string" ? move : JSON.stringify(move));
}

/** The inverse of `writeMove`. Without text, a string that is a move stands for itself, and all else is JSON. */
export function readMove<View, Move>(
  game: { readonly text?: Pick<Text<View, Move>, "parse">; readonly move: ZodType<Move> },
  line: string,
  view: View,
  seat: Seat,
): Result<unknown, Rejection> {
  const trimmed = line.trim();
  if (game.text === undefined) {
    const json = parseJson(trimmed);
    return json.ok && !game.move.safeParse(trimmed).success ? json : ok(trimmed);
  }
  const typed = game.text.parse(trimmed, view, seat);
  return typed.ok ? typed : reject("UnreadableMove", typed.error);
}
