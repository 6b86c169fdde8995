import { type Game, hidesNothing, withCapabilities } from "turnwise";
import { type NimTypes, rules } from "./rules.js";
import { text } from "./text.js";

/** Nim, on the contract. */
export const nim: Game<NimTypes> = withCapabilities(rules, {
  text,
  undo: true,
  sample: hidesNothing,
  strategies: async () => (await import("./strategies.js")).strategies,
  trials: async () => (await import("./trials.js")).trials,
  module: import.meta.url,
});

export default nim;
