import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { escapeControls } from "../core/escape.js";
import { isObject } from "../core/json.js";
import { listOf } from "../core/phrases.js";
import { messageOf } from "../core/result.js";
import { EXIT } from "../terminal/exit-status.js";
import { complain } from "../terminal/messages.js";
import { write } from "../terminal/output.js";
import { addGameFlags, withGameOptions } from "./game-flags.js";
import { BUILT_IN_NAMES } from "./registry.js";
import { integerIn, jsonList, jsonObject, moreOf, seconds, seed } from "./values.js";

const GAME = listOf(BUILT_IN_NAMES, "or");

/** Runs a command line, and sets the exit status. Each command loads its own code when it runs. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await program(args).parseAsync(args, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError)
      process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
    else if (process.env.TURNWISE_DEBUG) throw thrown;
    else complain(messageOf(thrown));
  }
}

function program(args: readonly string[]): Command {
  const turnwise = new Command("turnwise")
    .description("Write a turn-based game's rules once, then play, save and check it.")
    .version(version())
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => write(process.stdout, escapeControls(text)),
      writeErr: (text) => write(process.stderr, escapeControls(text)),
    })
    .hook("preSubcommand", async (_, command) => {
      await addGameFlags(command, args.slice(args.indexOf(command.name()) + 1));
      command.showHelpAfterError(flagsOf(command));
    });

  withGameOptions(turnwise.command("play"))
    .description("play in the terminal")
    .argument("[game]", `${GAME}; without one, a menu`)
    .option("--seed <n>", "make all chance repeatable", seed)
    .option("--save <file>", "write each move to a new file as it is made")
    .option("--force", "let --save overwrite a file")
    .action(lazily(() => import("./commands/play.js")));

  turnwise
    .command("resume")
    .description("go on with a saved match")
    .argument("<file>")
    .action(lazily(() => import("./commands/resume.js")));

  turnwise
    .command("replay")
    .description("show a saved match move by move")
    .argument("<file>")
    .action(lazily(() => import("./commands/replay.js")));

  withGameOptions(turnwise.command("check"))
    .description("test someone's game master as a black box")
    .usage("<game> [options] -- <command…>")
    .argument("<game>", GAME)
    .argument("[command...]", "a program on the line protocol")
    .option("--module <file>", "check a JugMaster in TypeScript instead")
    .option("--export <name>", "which of the module's exports it is")
    .option("--with <groups>", "also check these groups of rules, or all", moreOf)
    .option("--without <groups>", "leave out these groups of rules, or all", moreOf)
    .option("--rules", "list the game's groups of rules, and check nothing")
    .option("--moves <json>", "play these moves alone, to see a failure again", jsonList)
    .option("--earlier <json>", "a game to play before --moves", jsonObject)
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
      "give up after this long, as inconclusive (default: 30)",
      seconds,
    )
    .option("--json", "print the result as JSON")
    .option("--junit <file>", "also write it as JUnit XML")
    .action(lazily(() => import("./commands/check.js")));

  turnwise
    .command("master")
    .description("be the reference game master on the line protocol")
    .argument("<game>", GAME)
    .action(lazily(() => import("./commands/master.js")));

  const commands = turnwise.commands.map((command) => command.name());
  return turnwise.showHelpAfterError(`The commands are ${listOf(commands, "and")}.`);
}

function lazily(
  load: () => Promise<{ run(command: Command): Promise<void> }>,
): (this: Command) => Promise<void> {
  return async function (this: Command) {
    await (await load()).run(this);
  };
}

function flagsOf(command: Command): string {
  const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long!);
  const usage = `Usage: turnwise ${command.name()} ${command.usage()}`;
  const isGameMissing =
    flags.includes("--options") && command.options.every((flag) => !flag.helpGroupHeading);
  const more = isGameMissing ? " A game's own flags go after its name." : "";
  return `${usage}\nThe flags are ${listOf([...flags, "--help"], "and")}.${more}`;
}

function version(): string {
  const manifest: unknown = createRequire(import.meta.url)("../../package.json");
  return isObject(manifest) ? String(manifest.version) : "unknown";
}
