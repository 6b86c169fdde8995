/** A language that pairs capitals and small letters in its own way. In Turkish, I is a capital ı. */
export type Language = "tr";

/** Those beyond a to z. */
export const OWN_LETTERS: Readonly<Record<Language, readonly string[]>> = {
  tr: "çğıöşü".split(""),
};

/** Lowers the capitals that `lowerCase` would get wrong in this language, and no others. */
export function inLanguage(text: string, language: Language | undefined): string {
  return language === undefined ? text : text.normalize("NFC").replaceAll("I", "ı");
}

/** Makes a value for each language, once, when it is first asked for. */
export function byLanguage<Value>(
  make: (language: Language | undefined) => Value,
): (language: Language | undefined) => Value {
  const made = new Map<Language | undefined, Value>();
  return (language) => {
    if (!made.has(language)) made.set(language, make(language));
    return made.get(language)!;
  };
}

/** A field to spread. Matches in no particular language have none, in the journal or in a view. */
export function languageOf({ language }: { readonly language?: Language }): {
  language?: Language;
} {
  return language === undefined ? {} : { language };
}
