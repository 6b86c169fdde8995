import { isList, isObject } from "../../base/json.js";

/** A field a line, and a row a line for lists of lists, so that a board reads as one. */
export function showView(view: unknown): string {
  if (!isObject(view)) return showValue(view, "");
  return Object.entries(view)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${showValue(value, " ".repeat(name.length + 2))}`)
    .join("\n");
}

function showValue(value: unknown, indent: string): string {
  const rows = isList(value) && value.length > 0 && value.every(isList) ? value : [value];
  return rows.map((row) => JSON.stringify(row)).join(`\n${indent}`);
}
