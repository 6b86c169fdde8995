import { seatName, type Styled } from "../../base/styled.js";
import { writeMove } from "../capabilities/text.js";
import type { Game } from "../game.js";
import { latestEntry, type Match } from "../match/match.js";
import type { Resignation } from "../match/resignation.js";
import type { GameTypes, Viewer } from "../vocabulary.js";
import { seenTurn, seesMove } from "./seen.js";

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
  if (entry.type === "undo") return [who, " took a move back."];
  const turn = seenTurn(game, before, after, viewer)!;
  const described = game.text?.describe?.(turn);
  if (described !== undefined) return described;
  if (!seesMove(game, entry, viewer)) return [who, " has moved."];
  // Whoever sees the move has the mover's view too.
  return [who, ` played ${writeMove(game.text, entry.move, turn.before, turn.seat)}.`];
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
