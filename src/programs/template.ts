import { listOf } from "../base/phrases.js";

/** What the names in braces stand for. The names are in lower case. */
export type Words = Readonly<Record<string, string>>;

const PLACEHOLDER = /\{([a-zA-Z]+\d*)\}/g;
const SET_APART = /(?<![ ,])[ ,]*\{((?:[a-z]+|[A-Z]+)\d*)\}/g;

/** The names in braces, in lower case. */
export function namesIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name!.toLowerCase());
}

/** Replaces the names in braces with their words. A name in capitals gives its word in capitals. */
export function fill(template: string, words: Words): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => {
    const key = name.toLowerCase();
    if (!Object.hasOwn(words, key) || /^[A-Z].*[a-z]/.test(name)) return whole;
    return name === name.toUpperCase() ? words[key]!.toUpperCase() : words[key]!;
  });
}

/** Takes out each name that has no word, with the spaces and commas that set it apart. */
export function withoutMissing(template: string, words: Words): string {
  const kept = template.replace(SET_APART, (whole, name: string) =>
    Object.hasOwn(words, name.toLowerCase()) ? whole : "",
  );
  return kept === template ? kept : kept.replace(/^[ ,]+/, "");
}

/** What is wrong with a template that uses a name other than these. One in mixed case is plain text. */
export function faultInTemplate(template: string, known: readonly string[]): string | undefined {
  const plain = template.replace(/\{\w*([a-z][A-Z]|[A-Z][a-z])\w*\}/g, "");
  const stray = namesIn(plain).find((name) => !known.includes(name));
  const names = known.map((name) => `{${name}}`);
  return stray && `There is no {${stray}} here. There are ${listOf(names, "and")}.`;
}
