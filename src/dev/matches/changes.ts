import { isList, isObject } from "../../base/json.js";
import { fieldName, shorten } from "../../base/phrases.js";

const LONGEST_VALUE = 200;

/** A line for each part in which two JSON values differ, such as "state.turn: 0 → 1". */
export function changesBetween(before: unknown, after: unknown, ...path: PropertyKey[]): string[] {
  if (isList(before) && isList(after)) {
    const longer = before.length > after.length ? before : after;
    return longer.flatMap((_, index) =>
      changesBetween(before[index], after[index], ...path, index),
    );
  }
  if (isObject(before) && isObject(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => changesBetween(before[key], after[key], ...path, key));
  }
  return before === after ? [] : [`${fieldName(path)}: ${written(before)} → ${written(after)}`];
}

function written(value: unknown): string {
  return value === undefined ? "nothing" : shorten(JSON.stringify(value), LONGEST_VALUE);
}
