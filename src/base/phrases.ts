import { attempt } from "./result.js";

const LONGEST_QUOTE = 60;

/** An amount with its noun: "1 litre", "2,500 litres". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** A number with commas, as in "2,500". `toLocaleString` would cost a command tens of milliseconds to load its locale. */
export function grouped(amount: number): string {
  return String(amount).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** Items as a sentence lists them: "a, b or c". */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A user's value as a message shows it: on one line, and cut short where it is long. */
export function quote(value: unknown, longest: number = LONGEST_QUOTE): string {
  const json = attempt(() => (typeof value === "number" ? String(value) : JSON.stringify(value)));
  const text = json.ok ? (json.value ?? "nothing") : "a value that cannot be written as JSON";
  return shorten(text, longest);
}

/** The text, or its start and an ellipsis. The cut never leaves half of a character. */
export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).replace(/\p{Cs}$/u, "")}…` : text;
}

/** The path to a field as code writes it: "rows[0].length". */
export function fieldName(path: readonly PropertyKey[]): string {
  return path
    .map((key) =>
      typeof key === "number" ? `[${key}]` : `.${shorten(String(key), LONGEST_QUOTE)}`,
    )
    .join("")
    .replace(/^\./, "");
}

/** A share, such as "90.3%". It is never rounded up to all, or down to none. */
export function percent(part: number, whole: number): string {
  if (part === 0 || part === whole) return `${part === 0 ? 0 : 100}%`;
  return `${Math.min(99.9, Math.max(0.1, (100 * part) / whole)).toFixed(1)}%`;
}
