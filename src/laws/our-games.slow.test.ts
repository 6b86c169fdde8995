import { expect, test } from "vitest";
import crazyEights from "../../examples/crazy-eights.js";
import magpie from "../../examples/magpie.js";
import pig from "../../examples/pig.js";
import rockPaperScissors from "../../examples/rock-paper-scissors.js";
import { testGame } from "../check/index.js";
import { hangman } from "../games/hangman/game.js";
import { jugs } from "../games/jugs/game.js";
import { mastermind } from "../games/mastermind/game.js";
import { ticTacToe } from "../games/tic-tac-toe/game.js";

test.each(
  [
    [jugs, ["secrecy"]],
    [hangman, []],
    [mastermind, []],
    [ticTacToe, ["secrecy"]],
    [crazyEights, []],
    [rockPaperScissors, []],
    [pig, ["secrecy"]],
    [magpie, []],
  ].map(([game, unchecked]) => [game.name, game, unchecked]),
)("%s obeys the laws", async (_, game, unchecked) => {
  const { failure, laws } = await testGame(game, { matches: 30 });
  expect(failure).toBeUndefined();
  expect(laws.filter(({ status }) => status !== "held").map(({ name }) => name)).toEqual(unchecked);
});
