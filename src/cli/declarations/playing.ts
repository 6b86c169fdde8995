import { type Command, Option } from "commander";
import { withGameOptions } from "../game-flags.js";
import { GAME } from "../load-game.js";
import { integerIn, seating, seed } from "../values.js";
import { type Declarations, lazily } from "./declaration.js";
import { WHO, withPrograms } from "./running.js";

const SEAT = `who plays a seat: me, ${WHO}`;

export function withSavedMatch(command: Command): Command {
  return command
    .argument("<file>", "a save file")
    .option("--game <module>", "the module of its game, where the file does not lead to it");
}

export const PLAYING: Declarations = {
  play: (command) =>
    withPrograms(
      withGameOptions(command)
        .description("play in the terminal")
        .argument("[game]", `${GAME}; without one, a menu`)
        .option("--seed <n>", "make all chance repeatable", seed)
        .option("--seat <n=who>", SEAT, seating)
        .option("--save <file>", "write each move to a new file as it is made")
        .option("--force", "let --save overwrite a file"),
    ).action(lazily(() => import("../commands/play.js"))),

  resume: (command) =>
    withPrograms(
      withSavedMatch(command)
        .description("go on with a saved match")
        .option("--seat <n=who>", SEAT, seating),
    ).action(lazily(() => import("../commands/resume.js"))),

  replay: (command) =>
    withSavedMatch(command)
      .description("show a saved match move by move")
      .option("--as <seat>", "see it as this seat did, and not as a spectator", integerIn(0))
      .addOption(
        new Option(
          "--state <move>",
          "print the whole state after this move as JSON; 0 is the start",
        )
          .argParser(integerIn(0))
          .conflicts("as"),
      )
      .action(lazily(() => import("../commands/replay.js"))),
};
