import type { Random } from "../../base/random.js";
import type { Player } from "../agents/player.js";
import type { GameTypes, Seat, Trimmed, Viewer } from "../vocabulary.js";
import type { GameFile, GameFlags } from "./flags.js";
import type { Solver } from "./solver.js";
import type { Strategies } from "./strategies.js";
import type { Text } from "./text.js";
import type { Trials } from "./trials.js";

/** What not every game needs. `withCapabilities` adds them to a game's rules. */
export interface Capabilities<T extends GameTypes> {
  /** How the game reads and speaks. Without it, views are printed and moves picked from a list. */
  readonly text?: Text<T["view"], T["move"], T["event"]>;
  /** Permits taking a move back. Grant it only where that reveals nothing. */
  readonly undo?: boolean;
  /** A state that fits the view of a seat that is to move. Bots search from it. */
  sample?(view: T["view"], seat: Seat, random: Random): T["state"];
  /** What tells positions apart, for the solver. Give one key to those that are equally good for each seat, such as mirror images. */
  key?(state: T["state"]): string | number | bigint;
  /** The same moves, the most promising first. The solver tries them in that order. */
  order?(moves: readonly T["move"][], state: T["state"]): readonly T["move"][];
  /** The payoff that each seat can expect from an unfinished position. Tree search asks it instead of playing on at random. */
  estimate?(state: T["state"]): readonly number[];
  /** The same position, with all that the viewer must not know redrawn. It tests for leaks. */
  disguise?(state: T["state"], viewer: Viewer, random: Random): T["state"];
  /** What a viewer may see of an event that `seat` caused: all of it, some of its fields, or nothing. */
  viewEvent?(event: T["event"], viewer: Viewer, seat: Seat): Trimmed<T["event"]> | undefined;
  /** The view of a match that was given up, which can show what `view` shows only at the end. */
  reveal?(state: T["state"], viewer: Viewer): T["view"];
  /** The events that take a resigning seat out of play, or end the game. Without them a bot takes the seat. */
  onResign?(state: T["state"], seat: Seat, random: Random): readonly T["event"][] | undefined;
  /** The move that is made for a seat whose time has run out. Without one, the seat resigns. */
  onTimeout?(view: T["view"], seat: Seat): T["move"] | undefined;
  /** Hints, reviews and the game's own bots. */
  readonly strategies?: Lazy<Strategies<T>>;
  /** Bots of its own, by name. They need no `strategies`. */
  readonly bots?: Readonly<Record<string, Lazy<Player<T>>>>;
  /** What `turnwise solve` runs. Without it, a game that hides nothing is solved from its rules. */
  readonly solver?: Lazy<Solver<T>>;
  /** Sharpens the checker. Without it, masters are tried on the default options and listed moves. */
  readonly trials?: Lazy<Trials<T>>;
  /** Its own board in the page. Without it, the page shows the game's text. */
  readonly board?: BoardSource;
  /** The options of its puzzle of the day, for a game of one seat. Everyone gets the same deal on one date. */
  readonly daily?: T["input"];
  /** Flags that are more than one field of the options. */
  readonly flags?: GameFlags<T>;
  /** A flag for a file that the game is made from, such as a list of words. */
  readonly file?: GameFile<T>;
  /** The options of each match in turn, where `turnwise play` is to go on to another. */
  series?(options: T["input"], seed: bigint | undefined): Iterable<T["input"]> | undefined;
  /** The URL of a JavaScript module that exports this game, for a server's worker threads. */
  readonly module?: string;
}

/** Where a board's files are. They are named and not imported, since they run only in a browser. */
export interface BoardSource {
  /** The path of a `.ts`, `.tsx` or JavaScript module, such as "./board.ts". */
  readonly module: string;
  /** The path of a picture for the home page. */
  readonly picture?: string;
  /** What the paths are relative to: `import.meta.url`. */
  readonly from: string;
  /** The package that its JSX is written for, such as "react". The default is "preact". */
  readonly jsx?: string;
}

/** A heavy capability, which is loaded only by what needs it. */
export type Lazy<Capability> = () => Capability | Promise<Capability>;

/** The `sample` of a game whose view is its whole state. */
export function hidesNothing<State>(view: State): State {
  return view;
}

// A game may import another copy of this package, whose function is not ours. The symbol is shared.
const HIDES_NOTHING = Symbol.for("turnwise.hidesNothing");
Object.assign(hidesNothing, { [HIDES_NOTHING]: true });

/** Whether a game has declared that it has no secrets. */
export function hasNoSecrets({ sample }: { readonly sample?: object }): boolean {
  return sample !== undefined && HIDES_NOTHING in sample;
}
