import type { Text } from "./text.js";
import type { Trials } from "./trials.js";
import type { GameTypes } from "./vocabulary.js";

/** What not every game needs. `withCapabilities` adds them to a game's rules. */
export interface Capabilities<T extends GameTypes> {
  /** How the game reads and speaks. Without it, views are printed and moves picked from a list. */
  readonly text?: Text<T["view"], T["move"]>;
  /** Permits taking a move back. Grant it only where that reveals nothing. */
  readonly undo?: boolean;
  /** Sharpens the checker. Without it, masters are tried on the default options and listed moves. */
  readonly trials?: Lazy<Trials<T>>;
}

/** A heavy capability, which is loaded only by what needs it. */
export type Lazy<Capability> = () => Capability | Promise<Capability>;
