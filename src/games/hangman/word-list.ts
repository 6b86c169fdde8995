import { ok, type Result, type TextFile } from "turnwise";
import { readWords } from "turnwise/base";
import { faultInWord, lowerCase } from "./letters.js";
import type { HiddenWord } from "./state.js";

/** Read from the working folder, if it is there. */
export const DEFAULT_WORD_FILE = "HiddenWords.txt";

/** The words of a file that can be guessed, in lower case. */
export function wordsIn(file: TextFile): Result<readonly HiddenWord[], string> {
  const words = readWords(file, faultInWord);
  return words.ok ? ok(words.value.map(lowerCase)) : words;
}
