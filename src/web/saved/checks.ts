// What comes back from storage may be damaged, or another release's. A schema library would double the page.
import { isList, isObject } from "../../base/json.js";

export type Check = (value: unknown) => boolean;

export const isBoolean: Check = (value) => typeof value === "boolean";
export const isNumber: Check = Number.isFinite;
export const isText = (value: unknown): value is string => typeof value === "string";
/** An id, a token or a key, which goes into an address or a header as it is. */
export const isSafeName: Check = (value) => isText(value) && /^[\w-]+$/.test(value);
export const isDate: Check = (value) =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && isNumber(Date.parse(value));

export function isOneOf(...values: readonly unknown[]): Check {
  return (value) => values.includes(value);
}

export function isListOf(isItem: Check): Check {
  return (value) => isList(value) && value.every(isItem);
}

type Fields = Readonly<Record<string, Check>>;

/** Fields that are not named may be anything. */
export function hasFields(required: Fields, optional: Fields = {}): Check {
  return (value) =>
    isObject(value) &&
    Object.entries(required).every(([name, check]) => check(value[name])) &&
    Object.entries(optional).every(([name, check]) => !(name in value) || check(value[name]));
}
