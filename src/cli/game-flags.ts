import type { Command } from "commander";
import type { GameOptions, Launch, Launcher } from "./launcher.js";
import { isTestFile, loadLauncher } from "./registry.js";
import { jsonObject } from "./values.js";

const launchers = new WeakMap<Command, Launcher>();

/** Marks a command whose first argument is a game, and which therefore takes that game's flags. */
export function withGameOptions(command: Command): Command {
  return command
    .option("--options <json>", "the game's options, as JSON", jsonObject)
    .addHelpText("after", () =>
      launchers.has(command)
        ? ""
        : `\nA game's own flags are listed by: turnwise ${command.name()} <game> --help`,
    );
}

/** Which flags there are depends on the game, so it is loaded before the arguments are parsed. */
export async function addGameFlags(command: Command, args: readonly string[]): Promise<void> {
  const name = command.options.some(({ long }) => long === "--options")
    ? firstOperand(command, args)
    : undefined;
  if (name === undefined || (command.name() === "test" && isTestFile(name))) return;
  const launcher = await loadLauncher(name);
  launchers.set(command, launcher);
  // A field of a user's options may have a name that the command uses. It is then set by --options.
  const taken = new Set(["help", ...command.options.map((flag) => flag.attributeName())]);
  const flags =
    command.name() === "solve" ? [...launcher.flags, ...launcher.solverFlags] : launcher.flags;
  for (const flag of flags) {
    if (taken.has(flag.attributeName())) continue;
    command.addOption(flag.helpGroup(`${launcher.game.title}:`));
  }
}

/** The game and the options that a parsed command asks for. */
export function launchOf(
  command: Command,
  launcher: Launcher = launchers.get(command)!,
): Launch & Pick<Launcher, "module"> {
  const given = command.opts<{ options?: GameOptions }>().options ?? {};
  return { ...launcher.configure(command, given), module: launcher.module };
}

/** Whether the user gave any option of the game, as JSON or as a flag. */
export function hasGameOptions(command: Command): boolean {
  const flags = command.options.filter((flag) => launchers.get(command)?.flags.includes(flag));
  return ["options", ...flags.map((flag) => flag.attributeName())].some(
    (name) => command.getOptionValue(name) !== undefined,
  );
}

function firstOperand(command: Command, args: readonly string[]): string | undefined {
  for (let index = 0; index < args.length; index++) {
    const arg = args[index]!;
    if (arg === "--") return args[index + 1];
    if (!arg.startsWith("-")) return arg;
    const flag = command.options.find(({ long }) => long === arg.split("=")[0]);
    // An unknown flag may or may not take a value, so nothing after it can be told to be the game.
    if (flag === undefined && arg !== "--help" && arg !== "-h") return undefined;
    if (flag?.required && !arg.includes("=")) index++;
  }
  return undefined;
}
