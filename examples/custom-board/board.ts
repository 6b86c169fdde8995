// A board of your own for ../tic-tac-toe.ts. It takes the game's types, and none of its code.
//
//   npx turnwise serve examples/tic-tac-toe.ts
//   npx vite examples/custom-board
import { connect } from "turnwise/client";
import type ticTacToe from "../tic-tac-toe.js";

const ENDINGS = { won: "You won.", lost: "You lost.", draw: "It is a draw.", over: "It is over." };

const status = document.querySelector("#status")!;
const squares = Array.from({ length: 9 }, () => document.createElement("button"));
document.querySelector("#board")!.append(...squares);

const server = connect(location.origin);
const created = await server.create("tic-tac-toe", { seats: ["me", { bot: "mcts" }] });
if (created.ok) await play(created.value.id, created.value.token);
else status.textContent = created.error.detail;

async function play(id: string, token: string | undefined): Promise<void> {
  const match = server.match<typeof ticTacToe>(id, token);

  async function move(square: number): Promise<void> {
    const moved = await match.move(square);
    if (!moved.ok) status.textContent = moved.error.detail;
  }
  squares.forEach((square, index) => square.addEventListener("click", () => void move(index + 1)));

  // The stream brings every version, the bot's moves too, and mends itself when it is cut.
  for await (const next of match.stream()) {
    if (!next.ok) return void (status.textContent = next.error.detail);
    const { view, outcome, toMove } = next.value;
    for (const [index, square] of squares.entries()) {
      square.textContent = view.board.charAt(index).replace(/\d/, "");
      square.ariaLabel = `Square ${index + 1}: ${square.textContent || "free"}`;
    }
    if (outcome !== "playing") status.textContent = ENDINGS[outcome];
    else status.textContent = toMove.includes(0) ? "Your move." : "The bot is thinking.";
  }
}
