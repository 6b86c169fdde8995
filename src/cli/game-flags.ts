import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { isObject } from "../base/json.js";
import { orThrow } from "../base/result.js";
import type { FileSource } from "../core/capabilities/flags.js";
import type { Solver } from "../core/capabilities/solver.js";
import type { Game } from "../core/game.js";
import { encodingNamed } from "../terminal/encoding.js";
import { warn } from "../terminal/messages.js";
import { isTestFile, type LoadedGame, loadGame, withFile } from "./load-game.js";
import { type FieldFlag, readFlags, schemaFlags, valuesOf, withoutDashes } from "./schema-flags.js";
import { jsonObject, orInvalid } from "./values.js";

type Fields = Readonly<Record<string, unknown>>;

/** The game and the options that a command asks for. */
export interface Launch extends LoadedGame {
  readonly options: Fields;
  /** The file that the game was made from, by its absolute path, which a save remembers. */
  readonly source?: FileSource;
}

/** The flags that a command took on for its game, by what they feed. */
interface AddedFlags {
  readonly own: readonly FieldFlag[];
  readonly options: readonly FieldFlag[];
  readonly file: readonly FieldFlag[];
  readonly solver: readonly FieldFlag[];
  /** Those of the game that it could not take on, since it has flags of the same names. */
  readonly hidden: readonly FieldFlag[];
}

const NO_FLAGS: AddedFlags = { own: [], options: [], file: [], solver: [], hidden: [] };

const added = new WeakMap<Command, { readonly loaded: LoadedGame; readonly flags: AddedFlags }>();
const launches = new WeakMap<Command, Launch>();

/** Marks a command whose first argument is a game, and which therefore takes that game's flags. */
export function withGameOptions(command: Command): Command {
  return command
    .option("--options <json>", "the game's options, as JSON", jsonObject)
    .addHelpText("after", () =>
      added.has(command)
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
  await addFlagsFor(command, await loadGame(name));
}

export async function addFlagsFor(command: Command, loaded: LoadedGame): Promise<void> {
  const { game } = loaded;

  const reserved = new Set(["help", ...command.options.map((option) => option.attributeName())]);
  /** Adds those whose names are free. The command's own flags come first, and then the earliest. */
  function add(wanted: readonly FieldFlag[]): FieldFlag[] {
    const taken: FieldFlag[] = [];
    for (const { field, option } of wanted) {
      const name = option.attributeName();
      // A negation sets the same value as the flag before it, and so must not go without that flag.
      const isFree = option.negate
        ? taken.some((flag) => flag.field === field && flag.option.attributeName() === name)
        : !reserved.has(name) && !command.options.some((other) => other.attributeName() === name);
      if (!isFree || command.options.some(({ long }) => long === option.long)) continue;
      command.addOption(option.helpGroup(`${game.title}:`));
      taken.push({ field, option });
    }
    return taken;
  }
  const own = add(schemaFlags(game.flags?.schema));
  const forOptions = schemaFlags(game.options);
  const options = add(forOptions);
  const hidden = forOptions.filter(({ option }) => reserved.has(option.attributeName()));
  const file = add(fileFlags(game));
  const wanted = command.name() === "solve" ? schemaFlags((await solverOf(game)).flags) : [];
  add(wanted);
  // A solver's flag that has the name of one of the game's is given that one's value.
  const solver = wanted.filter(({ option }) => !reserved.has(option.attributeName()));
  added.set(command, { loaded, flags: { own, options, file, solver, hidden } });
}

/** Whether the command has found its game, and taken on its flags. */
export function hasGameFlags(command: Command): boolean {
  return added.has(command);
}

/** What a parsed command asks for. `chosen` is the game of a command that named none. */
export function launchOf(command: Command, chosen?: LoadedGame): Launch {
  if (!launches.has(command)) {
    const { loaded = chosen!, flags = NO_FLAGS } = added.get(command) ?? {};
    launches.set(command, launch(command, loaded, flags));
  }
  return launches.get(command)!;
}

/** Whether the user gave any option of the game, as JSON or as a flag. */
export function hasGameOptions(command: Command): boolean {
  const { own, options, file } = added.get(command)?.flags ?? NO_FLAGS;
  const given = valuesOf(command, [...own, ...options, ...file]);
  return command.getOptionValue("options") !== undefined || Object.keys(given).length > 0;
}

/** The game's own solver, or else the one that works from its rules. */
export async function solverOf(game: Game): Promise<Solver> {
  return game.solver?.() ?? (await import("../bots/exact/report.js")).generalSolver(game);
}

/** The solver's flags, as its schema reads them. */
export function solverFlagsOf(command: Command, { flags: schema }: Solver): unknown {
  return schema && readFlags(command, schema, added.get(command)!.flags.solver);
}

function launch(command: Command, loaded: LoadedGame, flags: AddedFlags): Launch {
  const { game } = loaded;
  const given = {
    ...command.opts<{ options?: Fields }>().options,
    ...valuesOf(command, flags.options),
  };
  for (const { field, option } of flags.hidden) {
    if (command.getOptionValueSource(option.attributeName()) !== "cli" || field in given) continue;
    warn(
      `${option.long} is a flag of ${command.name()}. To set the option ${field} of ${game.name}, use --options.`,
    );
  }
  const options = game.flags
    ? defined(orThrow(game.flags.apply(readFlags(command, game.flags.schema, flags.own), given)))
    : given;

  const { file: named, encoding: label } = valuesOf(command, flags.file);
  const encoding = typeof label === "string" ? label : undefined;
  const fallback = game.file?.fallback?.(options);
  const path =
    typeof named === "string" ? named : fallback && existsSync(fallback) ? fallback : undefined;
  if (path === undefined) {
    if (encoding === undefined) return { ...loaded, options };
    const flag = `--${withoutDashes(game.file!.flag)}`;
    throw new Error(`--encoding is for the file of ${flag}, but none is given.`);
  }
  const made = orThrow(withFile(game, { path, encoding }));
  return { ...loaded, game: made, options, source: { path: resolve(path), encoding } };
}

function fileFlags({ file }: Game): FieldFlag[] {
  if (file === undefined) return [];
  const encoding = new Option("--encoding <name>", "that file's encoding, such as windows-1251");
  return [
    { field: "file", option: new Option(`--${withoutDashes(file.flag)} <file>`, file.description) },
    { field: "encoding", option: encoding.argParser((name) => orInvalid(encodingNamed(name))) },
  ];
}

/** A field that is `undefined` would hide the same field of a dialogue's options. */
function defined(options: unknown): Fields {
  const fields = isObject(options) ? Object.entries(options) : [];
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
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
