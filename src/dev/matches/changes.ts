import { canonicalJson, isList, isObject } from "../../base/json.js";
import { fieldName, shorten } from "../../base/phrases.js";

const LONGEST_VALUE = 200;

/** A line for each part in which two JSON values differ, such as "state.turn: 0 → 1". */
export function changesBetween(before: unknown, after: unknown, ...path: PropertyKey[]): string[] {
  if (isList(before) && isList(after)) {
    const [was, is] = withoutCommonEnd(before, after);
    const longer = was.length > is.length ? was : is;
    return longer.flatMap((_, index) => changesBetween(was[index], is[index], ...path, index));
  }
  if (isObject(before) && isObject(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => changesBetween(before[key], after[key], ...path, key));
  }
  return before === after ? [] : [`${fieldName(path)}: ${written(before)} → ${written(after)}`];
}

/** A card that leaves a hand is then one change, and not one for each card that moves up. */
function withoutCommonEnd(
  one: readonly unknown[],
  other: readonly unknown[],
): [readonly unknown[], readonly unknown[]] {
  let [left, right] = [one.length, other.length];
  while (left * right > 0 && canonicalJson(one[left - 1]) === canonicalJson(other[right - 1]))
    [left, right] = [left - 1, right - 1];
  return [one.slice(0, left), other.slice(0, right)];
}

function written(value: unknown): string {
  return value === undefined ? "nothing" : shorten(JSON.stringify(value), LONGEST_VALUE);
}
