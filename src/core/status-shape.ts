// Rules run without their types checked, and a status of the wrong shape would be counted wrongly in silence.
import { isList, isObject } from "../base/json.js";
import { count, quote } from "../base/phrases.js";
import type { Status } from "./vocabulary.js";

const OUTCOMES: readonly unknown[] = ["won", "lost", "draw"];

/** The law that a status breaks, and how. */
export interface StatusFault {
  readonly law: "turns" | "has-move" | "scores";
  readonly message: string;
}

export function faultInStatus(status: Status, seats: number): StatusFault | undefined {
  const [law, why] = faultInTurns(status, seats) ?? faultInScores(status, seats) ?? [];
  return law && { law, message: `status gives ${quote(status)}, ${why}.` };
}

type Fault = [StatusFault["law"], string] | undefined;

/** The match lets only the seats of `toMove` move, so it is `status` that can break the order of turns. */
function faultInTurns(status: Status, seats: number): Fault {
  const { toMove, outcomes }: Partial<Status> = isObject(status) ? status : {};
  if (toMove !== undefined && outcomes !== undefined)
    return ["turns", "which lets a seat move after the end"];
  if (isList(toMove)) {
    if (toMove.length === 0) return ["has-move", "so the game is not over and nobody can move"];
    const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < seats;
    return toMove.every((seat, index) => isSeat(seat) && toMove.indexOf(seat) === index)
      ? undefined
      : ["turns", `but each must be a different seat from 0 to ${seats - 1}`];
  }
  if (!isList(outcomes)) return ["turns", "which has neither a list toMove nor a list outcomes"];
  return outcomes.length === seats && outcomes.every((outcome) => OUTCOMES.includes(outcome))
    ? undefined
    : ["turns", `but ${count(seats, "seat")} must each have "won", "lost" or "draw"`];
}

function faultInScores({ outcomes, scores }: Status, seats: number): Fault {
  if (scores === undefined) return undefined;
  if (outcomes === undefined)
    return ["scores", "but scores come only at the end. Put a running score in the view"];
  if (!isList(scores) || scores.length !== seats)
    return ["scores", `but scores must be a list of ${count(seats, "number")}, one for each seat`];
  const odd = scores.findIndex((score) => !Number.isFinite(score));
  if (odd === -1) return undefined;
  const why = `but the score of seat ${odd} is ${quote(scores[odd])}, which is not a finite number`;
  return ["scores", why];
}
