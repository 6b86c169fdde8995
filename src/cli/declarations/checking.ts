import type { Command } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { anyJson, integerIn, jsonList, moreOf, seconds, seed } from "../values.js";
import { lazily } from "./lazily.js";

export function declareChecking(turnwise: Command): void {
  withGameOptions(turnwise.command("check"))
    .description("test someone's game master as a black box")
    .usage("<game> [options] -- <command…>")
    .argument("<game>", GAME)
    .argument("[command...]", "a program on the line protocol, or any program with --dialogue")
    .option(
      "--dialogue <file>",
      "play a program that speaks to people, as this YAML file describes",
    )
    .option(
      "--explain",
      "with --dialogue: show what was sent, what came back and what was captured",
    )
    .option(
      "--games <n>",
      "with --dialogue: how many to play (default: 40, or 2 with --explain)",
      integerIn(1, 10_000),
    )
    .option("--each <glob>", "check every folder or file that matches, such as 'submissions/*'")
    .option("--runners <file>", "with --each: how to build and run each kind of submission")
    .option(
      "--jobs <n>",
      "with --each: how many at once (default: one for each core, up to 8)",
      integerIn(1, 256),
    )
    .option(
      "--transcripts <folder>",
      "with --each: where to keep them (default: turnwise-transcripts)",
    )
    .option("--csv <file>", "with --each: also write the results for a spreadsheet")
    .option("--module <file>", "check a master that is written in TypeScript instead")
    .option("--export <name>", "which of the module's exports it is")
    .option("--with <groups>", "also check these groups of rules, or all", moreOf)
    .option("--without <groups>", "leave out these groups of rules, or all", moreOf)
    .option("--rules", "list the game's groups of rules, and check nothing")
    .option("--moves <json>", "play these moves alone, to see a failure again", jsonList)
    .option("--setup <json>", "with --moves: the deal, where the options do not fix it", anyJson)
    .option("--movers <json>", "with --moves: the seat that makes each one", jsonList)
    .option("--chance <json>", "with --moves: the results of each one's draws", jsonList)
    .option("--earlier <json>", "games to play before --moves", jsonList)
    .option("--seed <n>", "try other setups and walks (default: 0)", seed)
    .option(
      "--steps <n>",
      "how many requests to make (default: 20000, or 300000 for a module)",
      integerIn(1),
    )
    .option("--positions <n>", "how many positions to hold at once (default: 100000)", integerIn(1))
    .option(
      "--timeout <seconds>",
      "for each answer; the first gets four times as long (default: 2)",
      seconds,
    )
    .option(
      "--seconds <seconds>",
      "give up after this long, as inconclusive (default: 30, or 120 with --dialogue)",
      seconds,
    )
    .option("--json", "print the result as JSON")
    .option("--junit <file>", "also write it as JUnit XML")
    .action(lazily(() => import("../commands/check.js")));

  turnwise
    .command("master")
    .description("be the reference game master on the line protocol")
    .argument("<game>", GAME)
    .action(lazily(() => import("../commands/master.js")));
}
