import { type Game, hidesNothing, withCapabilities } from "turnwise";
import { type FourInARowTypes, rules } from "./rules.js";
import { text } from "./text.js";

/** Four in a Row, on the contract. */
export const fourInARow: Game<FourInARowTypes> = withCapabilities(rules, {
  text,
  undo: true,
  sample: hidesNothing,
  board: { module: "./board/index.tsx", picture: "./board/picture.svg", from: import.meta.url },
  trials: async () => (await import("./trials.js")).trials,
  module: import.meta.url,
});

export default fourInARow;
