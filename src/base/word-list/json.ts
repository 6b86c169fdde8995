import { isList, isObject, parseJson } from "../json.js";
import { quote } from "../phrases.js";
import { err, ok } from "../result.js";
import { headsWords, meansWord } from "./headings.js";
import { type Format, plainEntries } from "./listing.js";

const EXAMPLE = 'Give a list of words, such as ["apple", "pear"].';

/** A list of words, or of records that each have one; or an object of such lists, or of counts. */
export const json: Format = ({ name, lines }) => {
  if (!/^\s*[[{]/.test(lines.find((line) => line.trim() !== "") ?? "")) return undefined;
  const text = lines.join("\n");
  const parsed = parseJson(text);
  if (!parsed.ok) {
    // A list as Python writes it, or one with a comma too many, is a plain list in brackets.
    const [, before, inside] = /^(\s*)\[([^[\]{}]*)\]\s*$/.exec(text) ?? [];
    if (inside !== undefined)
      return ok({ entries: () => plainEntries(`${before}${inside}`.split("\n")) });
    // Plain lists may begin with a bracket too, as in "[animals]".
    const isMeant = /\.jsonl?$/i.test(name) || /^[\s[]*\{\s*"/.test(text);
    return isMeant
      ? err(`is not valid JSON: ${parsed.error.replace(/\s+/g, " ")}. ${EXAMPLE}`)
      : undefined;
  }

  const items = itemsOf(parsed.value);
  const stray = items.findIndex((item) => wordsOf(item) === undefined);
  if (stray >= 0)
    return err(
      `is JSON, but it is not clear what the word is in ${quote(items[stray])}. ${EXAMPLE}`,
    );
  const entries = items.flatMap((item, index) =>
    wordsOf(item)!.map((word) => ({ text: word.trim(), place: index + 1 })),
  );
  return ok({ entries: () => entries.filter((entry) => entry.text !== ""), at: "at item" });
};

function itemsOf(value: unknown): readonly unknown[] {
  if (isList(value)) return value;
  const fields = isObject(value) ? Object.entries(value) : [];
  const lists = fields.filter(([, each]) => isList(each));
  const named = lists.filter(([key]) => headsWords(key));
  if (lists.length > 0) return (named.length > 0 ? named : lists).flatMap(([, list]) => list);
  return fields.every(([, each]) => typeof each === "number") ? fields : [value];
}

function wordsOf(item: unknown): string[] | undefined {
  if (item === null) return [];
  if (typeof item === "string" || typeof item === "number") return [String(item)];
  if (typeof item !== "object") return undefined;
  const texts = Object.entries(item).filter(([, value]) => typeof value === "string");
  const named =
    Object.entries(item).find(([key, value]) => meansWord(key) && typeof value !== "number") ??
    texts.find(([key]) => headsWords(key));
  if (named !== undefined) return wordsOf(named[1]);
  const isClear = texts.length === 1 || (isList(item) && texts.length === item.length);
  return isClear ? texts.map(([, text]) => String(text)) : undefined;
}
