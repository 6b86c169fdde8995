import { listOf } from "../base/phrases.js";
import type { Words } from "../core/referee.js";

const PLACEHOLDER = /\{([a-z]+\d*|[A-Z]+\d*)\}/g;

/** The names in braces, in lower case. */
export function namesIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name!.toLowerCase());
}

/** Replaces the names in braces with their words. A name in capitals gives its word in capitals. */
export function fill(template: string, words: Words): string {
  return template.replace(PLACEHOLDER, (whole, name: string) => {
    const key = name.toLowerCase();
    if (!Object.hasOwn(words, key)) return whole;
    return key === name ? words[key]! : words[key]!.toUpperCase();
  });
}

/** What is wrong with a template that uses a name other than these. */
export function faultInTemplate(template: string, known: readonly string[]): string | undefined {
  const stray = namesIn(template).find((name) => !known.includes(name));
  const names = known.map((name) => `{${name}}`);
  return stray && `There is no {${stray}} here. There are ${listOf(names, "and")}.`;
}
