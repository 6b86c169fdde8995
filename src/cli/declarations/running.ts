// The flags that mean the same wherever another program is run.
import type { Command } from "commander";
import { integerIn, morePaths, publicPlayers, seconds } from "../values.js";

export const WHO = "a bot such as random or mcts:500, a module's path, or run:COMMAND";

export function withSandbox(command: Command): Command {
  return command
    .optionsGroup("The sandbox:")
    .option("--sandbox", "confine each program with bubblewrap, or else refuse to run")
    .option("--sandbox-read <path>", "let programs read this too, such as a toolchain", morePaths)
    .option(
      "--sandbox-memory <MiB>",
      "the cap on each one's memory (default: 1024)",
      integerIn(16, 2 ** 30),
    )
    .option(
      "--sandbox-processes <n>",
      "the cap on its processes and threads (default: 128)",
      integerIn(8, 4096),
    )
    .option(
      "--sandbox-disk <MiB>",
      "the cap on its scratch folder (default: 256)",
      integerIn(1, 2047),
    );
}

/** For a command in which a module or a program can take a seat. It comes after the command's own flags. */
export function withPrograms(command: Command): Command {
  return withSandbox(
    command
      .option(
        "--timeout <seconds>",
        "for each move of a program or a module; a process's first gets four times as long (default: 2)",
        seconds,
      )
      .option(
        "--show-stderr",
        "show what programs write to standard error, and what modules print",
      ),
  );
}

/** For a command that hosts games. */
export function withOfferedBots(command: Command): Command {
  return withPrograms(
    command.option(
      "--bot <name=who>",
      `offer one more bot, or with GAME:NAME for one game alone: ${WHO}`,
      publicPlayers,
    ),
  );
}
