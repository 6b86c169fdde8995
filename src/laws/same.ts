import { firstDifference } from "../base/difference.js";
import { fingerprint, isList, isObject } from "../base/json.js";
import { fieldName, quote } from "../base/phrases.js";
import { Breach, type Law } from "./laws.js";

/** Throws a breach of `law` unless the values are equal. Its message says where they differ. */
export function requireSame(
  law: Law,
  subject: string,
  first: unknown,
  second: unknown,
  message: string,
): void {
  const difference = differenceOf(subject, first, second);
  if (difference !== undefined) throw new Breach(law, `${message}: ${difference}.`);
}

export function isSame(first: unknown, second: unknown): boolean {
  return differenceOf("", first, second) === undefined;
}

/** Where two values differ, if they do: "view.total is 1, and then 2". */
export function differenceOf(subject: string, first: unknown, second: unknown): string | undefined {
  const [one, other] = [fingerprint([first]), fingerprint([second])];
  if (one === other) return undefined;
  const [a, b]: unknown[] = [JSON.parse(one), JSON.parse(other)];
  const forward = firstDifference(a, b);
  const difference = forward ?? firstDifference(b, a);
  if (difference === undefined) return undefined;
  const { path, expected, actual } = difference;
  const values = (forward ? [expected, actual] : [actual, expected])
    .map((each) => quote(each))
    .join(", and then ");
  return `${fieldName([subject, ...path.slice(1)])} is ${values}`;
}

/** Throws a breach of the JSON law unless the value survives a round trip through JSON. */
export function requireJson(
  subject: string,
  value: unknown,
  path: PropertyKey[] = [],
  ancestors: unknown[] = [],
): void {
  const breach = (what: string): Breach =>
    new Breach("json", `${fieldName([subject, ...path])} is ${what}, which does not survive JSON.`);
  if (
    value === null ||
    typeof value === "string" ||
    typeof value === "boolean" ||
    Number.isFinite(value)
  )
    return;
  if (typeof value === "number" || value === undefined) throw breach(String(value));
  if (typeof value !== "object") throw breach(`a ${typeof value}`);
  if (ancestors.includes(value)) throw breach("a part of itself");

  const prototype: unknown = Object.getPrototypeOf(value);
  if (!isList(value) && prototype !== Object.prototype && prototype !== null)
    throw breach(`a ${value.constructor.name}`);
  // A field that is undefined is as good as absent; an item of a list would turn into null.
  const parts = isObject(value)
    ? Object.entries(value).filter(([, part]) => part !== undefined)
    : isList(value)
      ? value.entries()
      : [];
  for (const [key, part] of parts)
    requireJson(subject, part, [...path, key], [...ancestors, value]);
}
