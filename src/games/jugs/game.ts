import { type Game, hidesNothing, withCapabilities } from "turnwise";
import { flags } from "./flags.js";
import { type JugTypes, rules } from "./rules.js";
import { text } from "./text.js";

/** Jugs, on the contract. */
export const jugs: Game<JugTypes> = withCapabilities(rules, {
  text,
  undo: true,
  sample: hidesNothing,
  strategies: async () => (await import("./strategies.js")).strategies,
  trials: async () => (await import("./trials.js")).trials,
  solver: async () => (await import("./solver/report.js")).solver,
  flags,
  daily: { difficulty: "medium" },
  board: { module: "./board/index.tsx", picture: "./board/picture.svg", from: import.meta.url },
  module: import.meta.url,
});

export default jugs;
