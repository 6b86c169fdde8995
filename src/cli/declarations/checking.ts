import type { Command } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { anyJson, integerIn, jsonList, moreOf, morePaths, seconds, seed } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";
import { withSandbox } from "./running.js";

const CLASS = "For a class:";
const MARKS = "Marks and feedback:";

export const CHECKING: Declarations = {
  check: (command) =>
    withAssignment(command)
      .description("test someone's game master as a black box")
      .usage("<game> [options] -- <command…>")
      .optionsGroup("Options:")
      .option(
        "--explain",
        "with --dialogue: show what was sent, what came back and what was captured",
      )
      .option("--rules", "list the game's groups of rules, and check nothing")
      .option("--moves <json>", "play these moves alone, to see a failure again", jsonList)
      .option("--setup <json>", "with --moves: the deal, where the options do not fix it", anyJson)
      .option("--movers <json>", "with --moves: the seat that makes each one", jsonList)
      .option("--chance <json>", "with --moves: the results of each one's draws", jsonList)
      .option("--earlier <json>", "games to play before --moves", jsonList)
      .option("--json", "print the result as JSON")
      .option("--junit <file>", "also write it as JUnit XML")
      .optionsGroup(CLASS)
      .option("--each <what>", "a platform's download, or a pattern such as 'submissions/*'")
      .option(
        "--jobs <n>",
        "how many at once (default: one for each core, up to 8)",
        integerIn(1, 256),
      )
      .option("--transcripts <folder>", "where to keep them (default: turnwise-transcripts)")
      .option(
        "--run-as <user>",
        "as root, where there can be no sandbox: run programs as this user",
      )
      .optionsGroup(MARKS)
      .option("--csv <file>", "write the class's results for a spreadsheet")
      .option("--moodle <file>", "write a grading worksheet for Moodle")
      .option("--canvas <file>", "write marks for Canvas's gradebook")
      .option("--assignment <name>", "its column there, and the pages' title (default: the game's)")
      .option("--gradescope <file>", "write one submission's results.json")
      .option("--feedback <folder>", "write a page for each student, in a folder or a .zip file")
      .option("--html <file>", "write one page about the whole class")
      .action(lazily(() => import("../commands/check.js"))),

  autograder: (command) =>
    withAssignment(command)
      .description("pack a check as an autograder for Gradescope")
      .usage("<game> [options] --out <file> [-- <command…>]")
      .optionsGroup("Options:")
      .requiredOption("--out <file>", "the zip file to write")
      .action(lazily(() => import("../commands/autograder.js"))),

  master: (command) =>
    command
      .description("be the reference game master on the line protocol")
      .argument("<game>", GAME)
      .action(lazily(() => import("../commands/master.js"))),
};

/** The flags that say how a program is to be judged, wherever and whenever that is done. */
function withAssignment(command: Command): Command {
  withGameOptions(command)
    .argument("<game>", GAME)
    .argument("[command...]", "a program on the line protocol, or any program with --dialogue")
    .option(
      "--dialogue <file>",
      "play a program that speaks to people, as this YAML file describes",
    )
    .option(
      "--games <n>",
      "with --dialogue: how many to play (default: 40, or 2 with --explain)",
      integerIn(1, 10_000),
    )
    .option("--module <file>", "check a master that is written in TypeScript instead")
    .option("--export <name>", "which of the module's exports it is")
    .option("--with <groups>", "also check these groups of rules, or all", moreOf)
    .option("--without <groups>", "leave out these groups of rules, or all", moreOf)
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
    .optionsGroup(CLASS)
    .option("--languages <names>", "use only these of the runners that are built in", moreOf)
    .option("--runners <file>", "how to build and run each kind of submission, in place of those")
    .option(
      "--include <path>",
      "add this file, or this folder's files, to every submission",
      morePaths,
    )
    .option(
      "--own-dialogue <keys>",
      "what a submission's dialogue.yaml may change: none, wording, all, or further keys (default: all, or wording with points)",
      moreOf,
    )
    .optionsGroup(MARKS)
    .option(
      "--points <points>",
      "what each rule is worth, as in basics=4,all=1, or a YAML file of that",
    );
  return withSandbox(command);
}
