import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { integerIn, seed } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";
import { withSavedMatch } from "./playing.js";

export const SOLVING: Declarations = {
  solve: (command) =>
    withGameOptions(command)
      .description("find the best play in a game or a puzzle")
      .argument("<game>", GAME)
      .option("--seed <n>", "make the deal repeatable", seed)
      .option("--json", "print the result as JSON")
      .action(lazily(() => import("../commands/solve.js"))),

  review: (command) =>
    withSavedMatch(command)
      .description("set each move of a saved match beside the best one")
      .option("--as <seat>", "review this seat's moves alone", integerIn(0))
      .option("--json", "print the review as JSON")
      .action(lazily(() => import("../commands/review.js"))),
};
