import { Option } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { bank, eloBounds, integerIn, namedPlayers, seconds, seed } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";
import { WHO, withPrograms } from "./running.js";

const RESTART = "give each game a new process, so that a program remembers nothing";

export const ARENA: Declarations = {
  eval: (command) =>
    withPrograms(
      withGameOptions(command)
        .description("score a player over many games")
        .usage("<game> [options] (--bot <who> | -- <command…>)")
        .argument("<game>", GAME)
        .argument("[command...]", "a program that plays on the line protocol")
        .option("--bot <who>", `who is scored: ${WHO}`)
        .option("--against <who>", "who plays any other seats (default: random)")
        .option(
          "--games <n>",
          "play a sample of this many (default: every secret, up to 100000, or else 100)",
          integerIn(1, 1_000_000),
        )
        .option("--seed <n>", "draw another sample (default: 0)", seed)
        .option(
          "--max-moves <n>",
          "for each seat; then a game is lost, or with several seats unfinished (default: 1000)",
          integerIn(1),
        )
        .option("--restart", RESTART)
        .option("--json", "print the result as JSON"),
    ).action(lazily(() => import("../commands/eval.js"))),

  tournament: (command) =>
    withPrograms(
      withGameOptions(command)
        .description("rate players against each other")
        .usage("<game> --player <name=who> --player <name=who> [options]")
        .argument("<game>", GAME)
        .option("--player <name=who>", `once for each player: ${WHO}`, namedPlayers)
        .option("--gauntlet", "play only the pairings of the first player, and not a round robin")
        .option(
          "--games <n>",
          "for each pairing (default: 100, or at most 100000 with --sprt)",
          integerIn(1, 1_000_000),
        )
        .option(
          "--sprt <elo0,elo1>",
          "stop a duel once it is clear which of these the first player's lead is nearer",
          eloBounds,
        )
        .option("--seed <n>", "play other deals (default: 0)", seed)
        .option(
          "--jobs <n>",
          "how many games at once (default: one for each core)",
          integerIn(1, 256),
        )
        .option("--opening-moves <n>", "make each deal's first moves at random", integerIn(0))
        .option(
          "--max-moves <n>",
          "for each seat; then a game is unfinished (default: 1000)",
          integerIn(1),
        )
        .addOption(
          new Option("--move-time <seconds>", "every player's time for each move")
            .argParser(seconds)
            .conflicts("bank"),
        )
        .option(
          "--bank <seconds[+more]>",
          "every player's time for a whole game, and what each move adds, as in 10+0.1",
          bank,
        )
        .option("--restart", RESTART)
        .option("--saves <folder>", "write a save file for each game")
        .option("--csv <file>", "write the standings for a spreadsheet")
        .option("--json", "print the result as JSON"),
    ).action(lazily(() => import("../commands/tournament.js"))),
};
