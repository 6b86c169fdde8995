import { isList, isObject } from "./json.js";

/** Plain data as lines for a person to read: a field a line, with what is nested in it indented. */
export function outline(value: unknown): string[] {
  if (isObject(value)) {
    return Object.entries(value)
      .filter(([, part]) => part !== undefined)
      .flatMap(([name, part]) => labelled(`${inWords(name)}:`, part));
  }
  if (!isList(value)) return [wordFor(value)];
  if (value.every(isPlain)) return [value.map(wordFor).join(", ") || "none"];
  return value.flatMap((item, index) => labelled(`${index + 1}.`, item));
}

function labelled(label: string, value: unknown): string[] {
  const lines = outline(value);
  if (lines.length <= 1) return [`${label} ${lines[0] ?? "none"}`];
  return [label, ...lines.map((line) => `  ${line}`)];
}

function isPlain(value: unknown): boolean {
  return !isList(value) && !isObject(value);
}

function wordFor(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? String(value) : "none";
}

/** "handSize" is "hand size". */
function inWords(name: string): string {
  return name.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`);
}
