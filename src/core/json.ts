import { attempt, type Result } from "./result.js";

export function parseJson(text: string): Result<unknown, string> {
  return attempt((): unknown => JSON.parse(text));
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without letting `any` in. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}
