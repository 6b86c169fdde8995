// The rules of tic-tac-toe for boardgame.io, and a way to time both sides.
import { createRequire } from "node:module";

const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"].map((line) =>
  Array.from(line, Number),
);

export function peer() {
  const require = createRequire(import.meta.url);
  const { INVALID_MOVE } = require("boardgame.io/core");
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");
  const game = ProcessGameConfig({
    setup: () => ({ cells: Array.from({ length: 9 }, () => null) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      mark({ G, playerID }, cell) {
        if (G.cells[cell] !== null) return INVALID_MOVE;
        G.cells[cell] = playerID;
        return undefined;
      },
    },
    endIf({ G: { cells }, ctx }) {
      if (LINES.some((line) => line.every((cell) => cells[cell] === ctx.currentPlayer)))
        return { winner: ctx.currentPlayer };
      return cells.includes(null) ? undefined : { draw: true };
    },
  });
  return {
    game,
    reducer: CreateGameReducer({ game }),
    initial: InitializeGame({ game, numPlayers: 2 }),
    enumerate: ({ cells }) =>
      cells.flatMap((mark, cell) => (mark === null ? [{ move: "mark", args: [cell] }] : [])),
    MCTSBot: require("boardgame.io/ai").MCTSBot,
  };
}

/** Calls `work` for a second to warm up, and then gives how many units a second it does. */
export async function rate(work) {
  async function during(milliseconds) {
    const began = performance.now();
    let units = 0;
    while (performance.now() - began < milliseconds) units += await work();
    return (units * 1000) / (performance.now() - began);
  }
  await during(1000);
  return during(1000);
}
