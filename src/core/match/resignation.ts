import { range } from "../../base/sequences.js";
import type { GameTypes, Outcome, Seat, Status } from "../vocabulary.js";
import { ranked } from "./scores.js";

/** A seat leaves the match. `version` is the match's version once it is applied. */
export interface Resignation<T extends GameTypes = GameTypes> {
  readonly version: number;
  readonly type: "resign";
  readonly seat: Seat;
  /** "time" if its clock ran out, and "called-off" if the match had not begun, so that nobody loses. */
  readonly cause?: "time" | "called-off";
  /** What the game's `onResign` made of it. */
  readonly events?: readonly T["event"][];
}

/** What ended a match. */
export type EndedBy = "rules" | "resignation" | "time";

/**
 * The rules' status, once these seats have left. Each has lost, and the last who stays has won.
 * While several stay, the rules still call the seats that left, and the front end moves for them.
 */
export function afterResignations(
  status: Status,
  seats: number,
  resignations: readonly Resignation[],
): Status {
  if (resignations.some(({ cause }) => cause === "called-off"))
    return { outcomes: range(seats).map(() => "draw") };

  const staying = range(seats).filter((seat) => !resignations.some((left) => left.seat === seat));
  const spread = (outcomes: readonly Outcome[]): Outcome[] =>
    range(seats).map((seat) => outcomes[staying.indexOf(seat)] ?? "lost");
  const { outcomes, scores } = status;
  if (outcomes === undefined) return staying.length > 1 ? status : { outcomes: spread(["won"]) };

  // Rules that end the match as a seat leaves may not have counted that against it.
  const haveLost = resignations.every(({ seat }) => outcomes[seat] === "lost");
  if (staying.length === 1 && !haveLost) return { ...status, outcomes: spread(["won"]) };
  const own = staying.map((seat) => outcomes[seat]!);
  // Nobody loses to a seat that has left. The others are ranked by their scores, or are level.
  const lostToLeaver = outcomes.includes("won") && !own.includes("won");
  const reranked = ranked(staying.map((seat) => scores?.[seat] ?? 0)).outcomes;
  return { ...status, outcomes: spread(lostToLeaver && staying.length > 1 ? reranked : own) };
}
