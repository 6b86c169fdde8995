import { type Game, withCapabilities } from "turnwise";
import { flags } from "./flags.js";
import { type MastermindTypes, rules } from "./rules.js";
import { text } from "./text.js";
import { disguise, sample } from "./unknowns.js";
import { reveal } from "./view.js";

/** Mastermind, on the contract. */
export const mastermind: Game<MastermindTypes> = withCapabilities(rules, {
  text,
  sample,
  disguise,
  reveal,
  viewEvent: (event) =>
    event.type === "GuessMade" ? { type: event.type, guess: event.guess } : undefined,
  strategies: async () => (await import("./strategies.js")).strategies,
  trials: async () => (await import("./trials.js")).trials,
  solver: async () => (await import("./solver/report.js")).solver,
  flags,
  daily: { repeats: "free" },
  board: { module: "./board/index.tsx", picture: "./board/picture.svg", from: import.meta.url },
  module: import.meta.url,
});

export default mastermind;
