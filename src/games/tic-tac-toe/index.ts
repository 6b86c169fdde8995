export { ticTacToe } from "./game.js";
export { LINES, type TicTacToeTypes } from "./rules.js";
