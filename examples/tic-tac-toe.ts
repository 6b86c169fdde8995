// Tic-tac-toe is built in. Its rules are in the repository's src/games/tic-tac-toe.
export { ticTacToe as default } from "turnwise/tic-tac-toe";
