import { InvalidArgumentError } from "commander";
import { isObject, parseJson } from "../core/json.js";

/** Parsers for the values of flags. Commander puts the flag and the value before each message. */

export function integer(text: string): number {
  if (!/^[+-]?\d+$/.test(text.trim())) throw new InvalidArgumentError("It must be a whole number.");
  if (!Number.isSafeInteger(Number(text))) {
    throw new InvalidArgumentError(`It must be at most ${Number.MAX_SAFE_INTEGER}.`);
  }
  return Number(text);
}

export function integerIn(least: number, most: number = Infinity): (text: string) => number {
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    const value = integer(text);
    if (value < least || value > most) throw new InvalidArgumentError(`It must be ${range}.`);
    return value;
  };
}

export function list(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function integers(text: string): number[] {
  if (list(text).every((item) => /^[+-]?\d+$/.test(item))) return list(text).map(integer);
  throw new InvalidArgumentError("It must be whole numbers apart by commas, such as 8,5,3.");
}

export function seed(text: string): bigint {
  if (/^-?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) return BigInt(text);
  throw new InvalidArgumentError("It must be a whole number from -2^63 to 2^63-1.");
}

export function jsonObject(text: string): Readonly<Record<string, unknown>> {
  const parsed = parseJson(text);
  if (parsed.ok && isObject(parsed.value)) return parsed.value;
  const cause = parsed.ok ? "" : `${parsed.error}. `;
  throw new InvalidArgumentError(`${cause}It must be a JSON object, such as '{"name": 1}'.`);
}
