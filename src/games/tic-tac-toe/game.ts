import { type Game, hidesNothing, withCapabilities } from "turnwise";
import { rules, type TicTacToeTypes } from "./rules.js";
import { text } from "./text.js";

/** Tic-tac-toe, on the contract. */
export const ticTacToe: Game<TicTacToeTypes> = withCapabilities(rules, {
  text,
  undo: true,
  sample: hidesNothing,
  board: { module: "./board/index.ts", picture: "./board/picture.svg", from: import.meta.url },
  trials: async () => (await import("./trials.js")).trials,
  module: import.meta.url,
});

export default ticTacToe;
