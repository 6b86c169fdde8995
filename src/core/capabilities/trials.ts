import type { Random } from "../../base/random.js";
import type { Result } from "../../base/result.js";
import type { GameTypes, Seat } from "../vocabulary.js";
import type { Refereeing } from "./referee.js";

/** Rules that can be checked or left out together. The predicates say where they come into play. */
export interface RuleGroup<T extends GameTypes> {
  readonly name: string;
  readonly summary: string;
  /** Off unless asked for, because a course may not have set it. */
  readonly optional?: boolean;
  /** Its moves are against the rules. A dialogue tries them only if its options give `malformed`. */
  readonly isIllegal?: boolean;
  /**
   * In a dialogue, it answers only for these: the names of captures, "ending", and "lost" or "drawn"
   * for such an end that comes too soon.
   */
  readonly about?: readonly string[];
  inSetup?(setup: T["setup"]): boolean;
  inMove?(state: T["state"], move: T["move"]): boolean;
}

/** One game from its start: complete options, and the moves to try. */
export interface Script<T extends GameTypes = GameTypes> {
  readonly options: T["setup"];
  readonly moves: readonly T["move"][];
  /** The deal, where it is more than the options completed. `options` is then what it was dealt from. */
  readonly setup?: T["setup"];
  /** The seat that makes each move. By default it is the first that is to move. */
  readonly movers?: readonly Seat[];
  /** For each move, the results of its draws. */
  readonly chance?: readonly (readonly unknown[])[];
}

/** The capability of testing other people's masters: what only a game knows about where they err. */
export interface Trials<T extends GameTypes = GameTypes> {
  /** The most usual first: of groups that fail only together, the last is blamed. */
  readonly groups?: readonly RuleGroup<T>[];
  /** Awkward options, the smallest first. */
  readonly setups?: readonly T["input"][];
  /** Further options, for walks. */
  drawSetup?(random: Random): T["input"];
  /** Moves to try beside the listed ones: all the accepted ones left out of those, and refused ones. */
  probes?(state: T["state"]): readonly T["move"][];
  /** An odd move for a walk to throw in. Being drawn, these can vary far more than the probes. */
  drawProbe?(state: T["state"], random: Random): T["move"];
  /** What one walk picks its moves from, where the listed ones would seldom get anywhere. */
  repertoire?(setup: T["setup"], random: Random): readonly T["move"][];
  /** Scripts that are a little smaller than this one. They need not be valid. */
  simpler?(script: Script<T>): Iterable<Script<T>>;
  /** Fields of the view that a master must not show before the rules do. */
  readonly secretFields?: readonly string[];
  /** Brings a master's view to the rules' form, where they allow it several. */
  normalise?(view: Readonly<Record<string, unknown>>): unknown;
  /** Makes the checker speak protocol 2 from the start, where chance comes too late or too seldom for it to notice. */
  readonly protocol?: 2;
  /** How `check --module` calls a master, where that is not simply `master(m, setup)`. */
  readonly master?: MasterForm<T>;
  /** Helps the referee with programs that speak to people. */
  readonly referee?: Refereeing<T>;
}

/** How the masters of one game are written in TypeScript. */
export interface MasterForm<T extends GameTypes = GameTypes> {
  /** What one is usually called, where it is not its module's default export. */
  readonly exportName?: string;
  /** What it takes after the `MonadGame`. */
  argumentsFor?(setup: T["setup"]): readonly unknown[];
  /** Tests of the game's own, by name. Each is given the master, and is reported as a rule. */
  readonly testers?: Readonly<Record<string, (master: never) => Result<void, TesterFailure<T>>>>;
}

/** The game in which a tester saw a master go wrong, at the last move. */
export interface TesterFailure<T extends GameTypes = GameTypes> extends Script<T> {
  /** The default is "wrong". */
  readonly kind?: "wrong" | "crash";
  readonly expected: unknown;
  readonly actual: unknown;
  readonly message: string;
}
