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
import { seed } from "./values.js";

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
    .description("Write a turn-based game's rules once, then play, save and replay it.")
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

  return turnwise;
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
