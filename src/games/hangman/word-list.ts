import { ok, type Result, type OpenedFile } from "turnwise";
import { quote } from "turnwise/base";
import { byLanguage, inLanguage, type Language } from "./language.js";
import { faultInWord, lowerCase } from "./letters.js";
import type { HiddenWord } from "./state.js";

/** Read from the working folder, if it is there. */
export const DEFAULT_WORD_FILE = "HiddenWords.txt";

/** The words to draw from. How their capitals read depends on the language of the match. */
export type WordList = (language: Language | undefined) => readonly HiddenWord[];

/** An author's own words, which are dealt as they are written. */
export function listFrom(words: readonly HiddenWord[]): WordList {
  return byLanguage((language) =>
    language === undefined ? words : words.map((word) => inLanguage(word, language)),
  );
}

/** The words of a file that can be guessed, in lower case. */
export function listIn(file: OpenedFile): Result<WordList, string> {
  const words = file.words(faultInWord);
  if (!words.ok) return words;
  return ok(
    byLanguage((language) => {
      const turkish = language === undefined ? turkishCapitalIn(words.value) : undefined;
      if (turkish !== undefined)
        file.warn(
          `${file.name}: the I of ${quote(turkish)} is read as i. If it is the Turkish ı, add --language tr.`,
        );
      return words.value.map((word) => lowerCase(inLanguage(word, language)));
    }),
  );
}

export function wordsIn(
  file: OpenedFile,
  language?: Language,
): Result<readonly HiddenWord[], string> {
  const list = listIn(file);
  return list.ok ? ok(list.value(language)) : list;
}

/** A word with an I, in a list where more than a few names have letters that are typical of Turkish. */
function turkishCapitalIn(words: readonly string[]): string | undefined {
  const capital = words.find((word) => word.includes("I"));
  if (capital === undefined) return undefined;
  const turkish = words.filter((word) => /[İıĞğŞş]|I\u0307|S\u0327|G\u0306/.test(word));
  return turkish.length > words.length / 20 ? capital : undefined;
}
