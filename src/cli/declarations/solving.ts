import type { Command } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { integerIn, seconds, seed } from "../values.js";
import { lazily } from "./lazily.js";
import { withSavedMatch } from "./playing.js";

export function declareSolving(turnwise: Command): void {
  withGameOptions(turnwise.command("solve"))
    .description("find the best play in a game or a puzzle")
    .argument("<game>", GAME)
    .option("--seed <n>", "make the deal repeatable", seed)
    .option("--json", "print the result as JSON")
    .action(lazily(() => import("../commands/solve.js")));

  withSavedMatch(turnwise.command("review"))
    .description("set each move of a saved match beside the best one")
    .option("--as <seat>", "review this seat's moves alone", integerIn(0))
    .option("--json", "print the review as JSON")
    .action(lazily(() => import("../commands/review.js")));

  withGameOptions(turnwise.command("eval"))
    .description("score a player over many games")
    .usage("<game> [options] (--bot <name> | -- <command…>)")
    .argument("<game>", GAME)
    .argument("[command...]", "a program that plays on the line protocol")
    .option("--bot <name>", "a built-in bot to score")
    .option("--against <bot>", "who plays any other seats (default: random)")
    .option(
      "--games <n>",
      "play a sample of this many (default: every secret, up to 100000)",
      integerIn(1, 1_000_000),
    )
    .option("--seed <n>", "draw another sample (default: 0)", seed)
    .option("--max-moves <n>", "after how many moves a game is lost (default: 1000)", integerIn(1))
    .option(
      "--timeout <seconds>",
      "for each move; a process's first gets four times as long (default: 2)",
      seconds,
    )
    .option("--json", "print the result as JSON")
    .action(lazily(() => import("../commands/eval.js")));
}
