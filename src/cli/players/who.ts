// WHO on the command line: a bot's name, the path of a module, or run:COMMAND.
import { realpathSync } from "node:fs";
import { basename, isAbsolute } from "node:path";
import type { Command } from "commander";
import { split } from "shlex";
import { escapeControls } from "../../base/escape.js";
import { quote } from "../../base/phrases.js";
import { attempt, orThrow } from "../../base/result.js";
import type { Game } from "../../core/game.js";
import type { Invocation } from "../../programs/invocation.js";
import { LineProgram } from "../../programs/line-program.js";
import { onFile } from "../../terminal/file-errors.js";
import { write } from "../../terminal/output.js";
import { PLAYER_CHILD } from "../files.js";
import type { Launch } from "../game-flags.js";
import type { GameSource } from "../load-game.js";
import { type SandboxFlags, sandboxOfCommand, turnwisePaths } from "../sandbox.js";
import { isBotName, isModule, isProgram, refuseBareCommand, RUN } from "./kinds.js";

/** Loading a module may take as long as any program's start. */
const LOADING_MS = 60_000;
const INTERPRETER = /^(?:python|pypy|ruby|perl|php|lua|node)[\d.]*$/;
const SCRIPT = /^[^-].*\.(?:py|rb|pl|php|lua|[cm]?js)$/;

/** All that running a player takes. It is plain JSON, so that it can be sent to a job. */
export interface Surroundings {
  readonly game: GameSource;
  readonly flags: SandboxFlags;
  readonly showStderr?: boolean;
  /** Where matches are written, with their secrets. The sandbox hides these. */
  readonly secrets: readonly string[];
}

export interface PlayerFlags extends SandboxFlags {
  timeout?: number;
  showStderr?: boolean;
}

export function surroundingsOf(
  command: Command,
  { game, module, source }: Omit<Launch, "options">,
  secrets: readonly (string | undefined)[] = [],
): Surroundings {
  const { sandbox, sandboxRead, sandboxMemory, sandboxProcesses, sandboxDisk, showStderr } =
    command.opts<PlayerFlags>();
  const cap = command.options.find(
    (option) =>
      option.long!.startsWith("--sandbox-") && command.getOptionValue(option.attributeName()),
  );
  if (cap && !sandbox) throw new Error(`${cap.long} goes with --sandbox.`);
  return {
    game: { game: module ?? game.name, source },
    flags: { sandbox, sandboxRead, sandboxMemory, sandboxProcesses, sandboxDisk },
    showStderr,
    secrets: secrets.flatMap((path) => path ?? []),
  };
}

/** A bot stays a name. */
export function contestantOf(who: string, around: Surroundings): string | Invocation {
  return isBotName(who) ? who : programFor(who, around);
}

/** A module is run as a program like any other, so that it can be stopped and confined. */
export function programFor(who: string, around: Surroundings): Invocation {
  return isProgram(who)
    ? programOf(wordsOf(who.slice(RUN.length)), around)
    : moduleProgram(who, around);
}

export function programOf(command: readonly string[], around: Surroundings): Invocation {
  const [program, script = ""] = command;
  if (!program) throw new Error("The command must name a program.");
  // Without its script, an interpreter would still start, and then lose every game.
  if (INTERPRETER.test(basename(program)) && SCRIPT.test(script))
    orThrow(onFile("read", script, () => realpathSync(script)));
  const { flags, secrets: hidden } = around;
  const confinement = flags.sandbox ? sandboxOfCommand(flags, command, { hidden }) : undefined;
  return { command, confinement, onStderr: stderrHandler(around) };
}

function stderrHandler({ showStderr }: Surroundings): Invocation["onStderr"] {
  return showStderr ? (text) => write(process.stderr, escapeControls(text)) : undefined;
}

/** Throws now for a program that does not exist, or a module that does not load. Either would forfeit every game. */
export async function requireSound(game: Game, who: string, around: Surroundings): Promise<void> {
  if (isBotName(who)) return refuseBareCommand(game, who);
  const program = new LineProgram({ ...programFor(who, around), onStderr: undefined });
  program.endInput();
  const heard = await program.listen(isModule(who) ? LOADING_MS : 0);
  await program.close();
  if (heard.type !== "end") return;
  if (heard.kind === "unstarted") throw new Error(`The program ${heard.how}.`);
  if (heard.kind === "failed" && isModule(who))
    throw new Error(program.stderr.trim().split("\n").at(-1) || `${who} ${heard.how}.`);
}

function moduleProgram(given: string, around: Surroundings): Invocation {
  const { game, flags, secrets } = around;
  const path = orThrow(onFile("read", given, () => realpathSync(given)));
  const command = [process.execPath, PLAYER_CHILD, path, JSON.stringify(game)];
  const program = { command, onStderr: stderrHandler(around) };
  if (!flags.sandbox) return program;
  const module = isAbsolute(game.game) ? game.game : undefined;
  const contents = { shown: turnwisePaths(module, game.source?.path), hidden: secrets };
  return { ...program, confinement: sandboxOfCommand(flags, [process.execPath, path], contents) };
}

function wordsOf(text: string): string[] {
  const words = attempt(() => split(text));
  if (words.ok) return words.value;
  throw new Error(`The command ${quote(text)} ends within quotes, or with a backslash.`);
}
