import type { Random } from "./random.js";
import type { Strategies } from "./strategies.js";
import type { Text } from "./text.js";
import type { Trials } from "./trials.js";
import type { GameTypes, Seat, Viewer } from "./vocabulary.js";

/** What not every game needs. `withCapabilities` adds them to a game's rules. */
export interface Capabilities<T extends GameTypes> {
  /** How the game reads and speaks. Without it, views are printed and moves picked from a list. */
  readonly text?: Text<T["view"], T["move"]>;
  /** Permits taking a move back. Grant it only where that reveals nothing. */
  readonly undo?: boolean;
  /** A state that fits the view of a seat that is to move. Bots search from it. */
  sample?(view: T["view"], seat: Seat, random: Random): T["state"];
  /** The same position, with all that the viewer must not know redrawn. It tests for leaks. */
  disguise?(state: T["state"], viewer: Viewer, random: Random): T["state"];
  /** Hints, reviews and the game's own bots. */
  readonly strategies?: Lazy<Strategies<T>>;
  /** Sharpens the checker. Without it, masters are tried on the default options and listed moves. */
  readonly trials?: Lazy<Trials<T>>;
}

/** A heavy capability, which is loaded only by what needs it. */
export type Lazy<Capability> = () => Capability | Promise<Capability>;

/** The `sample` of a game whose view is its whole state. */
export function hidesNothing<State>(view: State): State {
  return view;
}

/** Whether a game has declared that it has no secrets. */
export function isOpen(game: { readonly sample?: unknown }): boolean {
  return game.sample === hidesNothing;
}
