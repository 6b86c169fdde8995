import { listOf } from "../../base/phrases.js";
import { CLASSICS } from "../../games/list.js";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { integerIn, seed } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";

export const AUTHORING: Declarations = {
  new: (command) =>
    command
      .description("start a game of your own")
      .argument("<folder>", "where to write game.ts, its test and its board")
      .action(lazily(() => import("../commands/new.js"))),

  dev: (command) =>
    command
      .description(
        "serve games while you write them: each save reloads, and an inspector shows all",
      )
      .argument("[game...]", `each is ${GAME}; without any, game.ts or else the built-in ones`)
      .option(
        "--port <n>",
        "0 picks a free one (default: 8471, or a free one)",
        integerIn(0, 65_535),
      )
      .action(lazily(() => import("../commands/dev.js"))),

  build: (command) =>
    command
      .description("write a static site on which games are played with no server")
      .argument("[game...]", `each is ${GAME}; without any, ${listOf(CLASSICS, "and")}`)
      .requiredOption("--out <folder>", "where to write it")
      .action(lazily(() => import("../commands/build.js"))),

  test: (command) =>
    withGameOptions(command)
      .description("hold a game to the laws, in random play")
      .argument("<game>", `${GAME}; or a .test.ts file, to run its tests`)
      .option("--seed <n>", "play other matches (default: 0)", seed)
      .option("--matches <n>", "how many to play (default: 100)", integerIn(1))
      .option("--max-moves <n>", "where to cut a match short (default: 100)", integerIn(1))
      .option("--json", "print the result as JSON")
      .action(lazily(() => import("../commands/test.js"))),
};
