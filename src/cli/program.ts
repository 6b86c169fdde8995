import { Command, CommanderError } from "commander";
import { escapeControls } from "../base/escape.js";
import { listOf } from "../base/phrases.js";
import { explain } from "../base/result.js";
import { EXIT } from "../terminal/exit-status.js";
import { complain } from "../terminal/messages.js";
import { write } from "../terminal/output.js";
import { declareArena } from "./declarations/arena.js";
import { declareAuthoring } from "./declarations/authoring.js";
import { declareChecking } from "./declarations/checking.js";
import { declarePlaying } from "./declarations/playing.js";
import { declareServing } from "./declarations/serving.js";
import { declareSolving } from "./declarations/solving.js";
import { version } from "./files.js";
import { addGameFlags, hasGameFlags } from "./game-flags.js";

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
      command.showHelpAfterError(flagsOf(command));
    });

  declarePlaying(turnwise);
  declareServing(turnwise);
  declareAuthoring(turnwise);
  declareSolving(turnwise);
  declareArena(turnwise);
  declareChecking(turnwise);

  const commands = turnwise.commands.map((command) => command.name());
  return turnwise.showHelpAfterError(`The commands are ${listOf(commands, "and")}.`);
}

function flagsOf(command: Command): string {
  const flags = command.options.filter(({ hidden }) => !hidden).map(({ long }) => long!);
  const usage = `Usage: turnwise ${command.name()} ${command.usage()}`;
  const isGameMissing = flags.includes("--options") && !hasGameFlags(command);
  const more = isGameMissing ? " A game's own flags go after its name." : "";
  return `${usage}\nThe flags are ${listOf([...flags, "--help"], "and")}.${more}`;
}
