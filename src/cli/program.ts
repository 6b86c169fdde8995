import { Command, CommanderError } from "commander";
import { escapeControls } from "../base/escape.js";
import { listOf } from "../base/phrases.js";
import { explain } from "../base/result.js";
import { EXIT } from "../terminal/exit-status.js";
import { complain } from "../terminal/messages.js";
import { write } from "../terminal/output.js";
import { ARENA } from "./declarations/arena.js";
import { AUTHORING } from "./declarations/authoring.js";
import { CHECKING } from "./declarations/checking.js";
import { PLAYING } from "./declarations/playing.js";
import { SERVING } from "./declarations/serving.js";
import { SOLVING } from "./declarations/solving.js";
import { version } from "./files.js";
import { addGameFlags, hasGameFlags } from "./game-flags.js";

const COMMANDS = { ...PLAYING, ...SERVING, ...AUTHORING, ...SOLVING, ...ARENA, ...CHECKING };

/** Runs a command line, and sets the exit status. */
export async function run(args: readonly string[]): Promise<void> {
  try {
    await program(args).parseAsync(args, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError)
      process.exitCode = thrown.exitCode === 0 ? EXIT.done : EXIT.usage;
    else if (process.env.TURNWISE_DEBUG) throw thrown;
    else complain(explain(thrown));
  }
}

function program(args: readonly string[]): Command {
  const turnwise = new Command("turnwise")
    .description("Write a turn-based game's rules once, then play, solve and check it.")
    .version(version())
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => write(process.stdout, escapeControls(text)),
      writeErr: (text) => write(process.stderr, escapeControls(text)),
    })
    .hook("preSubcommand", async (_, command) => {
      await addGameFlags(command, args.slice(args.indexOf(command.name()) + 1));
      command.showHelpAfterError(usageOf(command));
    });

  // Declaring them all would cost each start some milliseconds.
  const names = Object.keys(COMMANDS);
  for (const name of names.includes(args[0]!) ? [args[0]!] : names)
    COMMANDS[name]!(turnwise.command(name));
  return turnwise.showHelpAfterError(`The commands are ${listOf(names, "and")}.`);
}

function usageOf(command: Command): string {
  const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long!);
  const usage = `Usage: turnwise ${command.name()} ${command.usage()}`;
  const isGameMissing = flags.includes("--options") && !hasGameFlags(command);
  const more = isGameMissing ? " A game's own flags go after its name." : "";
  return `${usage}\nThe flags are ${listOf([...flags, "--help"], "and")}.${more}`;
}
