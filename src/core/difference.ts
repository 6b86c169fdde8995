import { isList, isObject } from "./json.js";

/** Where two JSON values part, with what each has there. */
export interface Difference {
  readonly path: readonly (string | number)[];
  readonly expected: unknown;
  readonly actual: unknown;
}

/** The first expected field that `actual` lacks or has otherwise. Further fields are ignored. */
export function firstDifference(expected: unknown, actual: unknown): Difference | undefined {
  if (expected === actual) return undefined;
  if (isList(expected) && isList(actual) && expected.length === actual.length) {
    for (let index = 0; index < expected.length; index++) {
      const inner = firstDifference(expected[index], actual[index]);
      if (inner !== undefined) return { ...inner, path: [index, ...inner.path] };
    }
    return undefined;
  }
  if (isObject(expected) && isObject(actual)) {
    for (const key in expected) {
      const inner =
        expected[key] === undefined ? undefined : firstDifference(expected[key], actual[key]);
      if (inner !== undefined) return { ...inner, path: [key, ...inner.path] };
    }
    return undefined;
  }
  return { path: [], expected, actual };
}
