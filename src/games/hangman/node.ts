import { existsSync } from "node:fs";
import { type Console, ok, type Result } from "turnwise";
import { complain, openTextFile, runIO } from "turnwise/terminal";
import type { Language } from "./language.js";
import * as portable from "./play.js";
import { getRandGen, type RandGen } from "./rand-gen.js";
import type { HiddenWord, State } from "./state.js";
import { DEFAULT_WORD_FILE, wordsIn } from "./word-list.js";
import { BUILT_IN_WORDS } from "./words.js";

export * from "./index.js";

/** Prints the message, and plays on from the state. Gives true if the player quit. */
export async function iterateGame(
  message: string,
  state: State,
  console?: Console,
): Promise<boolean> {
  return runIO(portable.iterateGame(message, state), console);
}

/** Draws a word and plays it, again and again, until the player quits. */
export function runGame(
  words: readonly HiddenWord[],
  generator: RandGen,
  console?: Console,
): Promise<void> {
  return runIO(portable.runGame(words, generator), console);
}

/** The whole program: loads the words, gets a generator, and plays. A bad file sets exit status 2. */
export async function main(): Promise<void> {
  const words = loadWords();
  if (words.ok) await runGame(words.value, getRandGen());
  else complain(words.error);
}

/**
 * The words of a file, with a warning on standard error for what it skipped. Without a path: those
 * of HiddenWords.txt in the working folder, or else the built-in list.
 */
export function loadWords(
  path?: string,
  settings: { readonly encoding?: string; readonly language?: Language } = {},
): Result<readonly HiddenWord[], string> {
  if (path === undefined)
    return existsSync(DEFAULT_WORD_FILE)
      ? loadWords(DEFAULT_WORD_FILE, settings)
      : ok(BUILT_IN_WORDS);
  const file = openTextFile(path, settings.encoding);
  return file.ok ? wordsIn(file.value, settings.language) : file;
}
