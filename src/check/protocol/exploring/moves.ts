// The moves that are worth trying at the end of a line.
import { attempt } from "../../../base/result.js";
import { range, take, uniqueBy } from "../../../base/sequences.js";
import type { Seat } from "../../../core/vocabulary.js";
import { extend, type Line, moversAt, type Oracle, pathTo, type SeatMove } from "../oracle.js";
import { eachWay } from "../subjects/chance.js";

/** Enough for four places with six choices each. A position with more never counts as exhausted. */
const MOST_MOVES = 2000;
const MOST_OUT_OF_TURN = 2;

/** The first moves that the rules list for a seat. */
export function listedAt(
  { game }: Oracle,
  line: Line,
  most: number,
  seat: Seat = moversAt(line)[0]!,
): unknown[] {
  return take(game.moves(line.expected.view ?? game.view(line.match.state, seat), seat), most);
}

/** The game's probes. Without any, the moves of the start are the likeliest to be refused later on. */
export function probesAt(oracle: Oracle, line: Line, most: number): readonly unknown[] {
  return oracle.trials.probes?.(line.match.state) ?? listedAt(oracle, pathTo(line)[0]!, most);
}

/**
 * Moves by the seats that must wait: some that the mover could make, for a master that never reads
 * the seat, and some of their own, for one that reads it and does not ask whose turn it is.
 */
export function outOfTurnAt(oracle: Oracle, line: Line): SeatMove[] {
  const waiting = range(line.match.header.seats).filter((seat) => !moversAt(line).includes(seat));
  return waiting.flatMap((seat) => {
    // The rules need not be able to list moves for a seat that is not to move.
    const own = attempt(() => listedAt(oracle, line, MOST_OUT_OF_TURN, seat));
    const moves = [...listedAt(oracle, line, MOST_OUT_OF_TURN), ...(own.ok ? own.value : [])];
    return distinct(moves).map((move) => ({ seat, move }));
  });
}

/** Each mover's probes and listed moves, then moves out of turn, and whether none listed is left out. */
export function movesAt(oracle: Oracle, line: Line): { moves: SeatMove[]; isAll: boolean } {
  const probes = probesAt(oracle, line, MOST_MOVES);
  let isAll = true;
  const inTurn = moversAt(line).flatMap((seat) => {
    const listed = listedAt(oracle, line, MOST_MOVES + 1, seat);
    isAll &&= listed.length <= MOST_MOVES;
    return distinct([...probes, ...listed]).map((move) => ({ seat, move }));
  });
  return { moves: [...inTurn, ...outOfTurnAt(oracle, line)], isAll };
}

/** The lines that a move can lead to as chance falls, and whether that is all of them. */
export function linesAfter(
  oracle: Oracle,
  line: Line,
  move: SeatMove,
): { lines: Line[]; isAll: boolean } {
  const first = extend(oracle, line, move);
  if (!first?.chance?.length) return { lines: first ? [first] : [], isAll: true };
  const { results, isAll } = eachWay(
    (random) => extend({ ...oracle, random }, line, move)!,
    oracle.random,
  );
  return { lines: uniqueBy(results, ({ chance }) => JSON.stringify(chance)), isAll };
}

function distinct(moves: readonly unknown[]): unknown[] {
  return uniqueBy(moves, (move) => JSON.stringify(move));
}
