import type { GameTypes } from "../../../core/vocabulary.js";
import type { Trouble } from "../../../programs/trouble.js";
import type { MasterAnswer, MasterRequest } from "./messages.js";

export type Observation = MasterAnswer | Trouble;

/** A game master to be checked. Make one with `inProcess` or `program`. */
export interface Subject<T extends GameTypes = GameTypes> {
  /** Never present. It ties a subject to its game. */
  readonly types?: T;
  /**
   * How many requests a check makes by default: as many as take a second or two.
   * @internal
   */
  readonly steps: number;
  /**
   * The likeliest reason why a fault in this kind of subject would not repeat.
   * @internal
   */
  readonly whyFlaky?: string;
  /**
   * Present if it speaks only protocol 1. It gives the error for a game that needs more.
   * @internal
   */
  refusal?(game: string, reason: string): Error;
  /**
   * Begins a session, which remembers nothing of earlier ones.
   * @internal
   */
  open(): Session;
}

/** One run of a subject, which may play many games. */
export interface Session {
  ask(request: MasterRequest): Observation | Promise<Observation>;
  /** Whether it may be asked again before it has answered. */
  readonly canQueue?: boolean;
  /** Gives a way back to the present position, where the subject can branch without a replay. */
  bookmark?(): () => void;
  /**
   * Ends its input, and gives what it then did wrong. `inAHurry` waits only briefly, and does not
   * blame it for still running.
   */
  finish?(inAHurry: boolean): Promise<Trouble | undefined>;
  /** Ends it, and gives the tail of its standard error. */
  close?(): Promise<string>;
}
