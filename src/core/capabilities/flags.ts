import type { ZodType } from "zod";
import type { Result } from "../../base/result.js";
import type { OpenedFile } from "../../base/word-list/text-file.js";
import type { Game } from "../game.js";
import type { GameTypes } from "../vocabulary.js";

/** Flags that stand for options in another form, as `--colours 8` does for a list of eight pegs. */
export interface GameFlags<T extends GameTypes = GameTypes, Flags = unknown> {
  /** An object schema. Each field is a flag, and replaces that of an option with the same name. */
  readonly schema: ZodType<Flags>;
  /** Adds the flags to the options that were given, which have not been validated yet. */
  apply(flags: Flags, options: T["input"]): Result<T["input"], string>;
}

/** Makes a game's flags, and infers their type from their schema. */
export function defineFlags<T extends GameTypes, Flags>(flags: GameFlags<T, Flags>): GameFlags<T> {
  return flags;
}

/** Where a game's file is, and its encoding if the user named one. */
export interface FileSource {
  readonly path: string;
  readonly encoding?: string;
}

/** A flag that names a file. The command line reads it, and a save remembers where it is. */
export interface GameFile<T extends GameTypes = GameTypes> {
  /** The flag's name, such as "words". */
  readonly flag: string;
  /** The flag's help. */
  readonly description: string;
  /** The file to read if the flag is not given, provided that it exists. */
  fallback?(options: T["input"]): string | undefined;
  /** Gives the members of the game that the file changes, such as `deal`. */
  load(file: OpenedFile): Result<Partial<Game<T>>, string>;
}
