import type { Command } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { integerIn, seed } from "../values.js";
import { lazily } from "./lazily.js";

export function declareAuthoring(turnwise: Command): void {
  turnwise
    .command("new")
    .description("start a game of your own")
    .argument("<folder>", "where to write game.ts, its test and its board")
    .action(lazily(() => import("../commands/new.js")));

  withGameOptions(turnwise.command("test"))
    .description("hold a game to the laws, in random play")
    .argument("<game>", `${GAME}; or a .test.ts file, to run its tests`)
    .option("--seed <n>", "play other matches (default: 0)", seed)
    .option("--matches <n>", "how many to play (default: 100)", integerIn(1))
    .option("--max-moves <n>", "where to cut a match short (default: 100)", integerIn(1))
    .option("--json", "print the result as JSON")
    .action(lazily(() => import("../commands/test.js")));
}
