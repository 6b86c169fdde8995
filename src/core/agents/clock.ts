import { countdown, type TimeLeft } from "./player.js";

/** What an answer may be late by, in seconds, since pipes and a sleeping processor take time too. */
export const MARGIN = 0.02;
/** A bank is spent as if so many moves were still to come. */
const MOVES_TO_GO = 20;
/** A search that is told to stop needs the rest of its time to do so. */
const USABLE = 0.8;

/** Seconds for each seat's whole match, with more after each of its moves, or seconds for each move. */
export type TimeControl =
  | { readonly seconds: number; readonly increment?: number; readonly perMove?: undefined }
  | { readonly perMove: number; readonly seconds?: undefined; readonly increment?: undefined };

/** One agent's time, in seconds. */
export interface SeatClock {
  reset(): void;
  left(): number;
  /** Charges for an answer, and says whether it came in time. */
  spend(seconds: number): boolean;
  /** Gives the time that a move earns. An answer that was refused earns none. */
  credit(): void;
}

export function seatClock({ perMove, seconds, increment = 0 }: TimeControl): SeatClock {
  const full = perMove ?? seconds;
  let left = full;
  return {
    reset: () => void (left = full),
    left: () => Math.max(0, left),
    spend: (taken) => (left -= taken) >= -MARGIN,
    credit: () => void (left = perMove ?? left + increment),
  };
}

/** The part of the seconds that are left that a search should take for one move, from now. */
export function shareOf(control: TimeControl | undefined, left: number): TimeLeft {
  const share =
    control?.seconds === undefined ? left : left / MOVES_TO_GO + (control.increment ?? 0);
  return countdown(1000 * USABLE * Math.min(share, left));
}
