import { seatName, type Styled } from "../base/styled.js";
import type { Game } from "./game.js";
import { latestEntry, type Match } from "./match.js";
import type { Resignation } from "./resignation.js";
import { seenTurn } from "./seen.js";
import { writeMove } from "./text.js";
import type { GameTypes, Viewer } from "./vocabulary.js";

/** What the entry between two matches did, in a sentence, as far as the viewer may know. */
export function tellEntry<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  after: Match<T>,
  viewer: Viewer,
): Styled {
  const entry = latestEntry(after)!;
  const who = seatName(entry.seat);
  if (entry.type === "resign") return tellResignation(entry, after.header.seats);
  const turn = seenTurn(game, before, after, viewer);
  if (turn === undefined) return [who, " took a move back."];
  const described = game.text?.describe?.(turn);
  if (described !== undefined) return described;
  if (!("move" in turn)) return [who, " has moved."];
  // Only its maker and the viewers of an open game are given the move, and they have the mover's view.
  return [who, ` played ${writeMove(game.text, turn.move, turn.before, turn.seat)}.`];
}

/** A resignation in a sentence, whose subject is `who`. */
export function tellResignation(
  { seat, cause }: Resignation,
  seats: number,
  who: Styled = seatName(seat),
): Styled {
  if (cause === "called-off") return "The match was called off.";
  if (cause === "time") return [who, " ran out of time."];
  return [who, seats === 1 ? " gave up." : " resigned."];
}
