// Parsers for the values of flags. Commander puts the flag and the value before each message.
import { InvalidArgumentError } from "commander";
import { hasControls } from "../base/escape.js";
import { isList, isObject, parseJson } from "../base/json.js";
import type { Result } from "../base/result.js";
import { parseNumber } from "../base/schema/typed-value.js";

const A_DAY = 86_400;

export function orInvalid<Value>(parsed: Result<Value, string>): Value {
  if (parsed.ok) return parsed.value;
  throw new InvalidArgumentError(parsed.error);
}

export function integerIn(least: number, most?: number): (text: string) => number {
  return (text) => orInvalid(parseNumber({ isWhole: true, least, most }, text));
}

function list(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

export function seed(text: string): bigint {
  if (/^-?\d+$/.test(text) && BigInt.asIntN(64, BigInt(text)) === BigInt(text)) return BigInt(text);
  throw new InvalidArgumentError("It must be a whole number from -2^63 to 2^63-1.");
}

/** For a flag that takes a list, and may be given several times. */
export function moreOf(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...list(text)];
}

/** For a flag that may be given several times. A path may have commas in it. */
export function morePaths(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** For a flag that seats one player, and may be given several times. */
export function seating(
  text: string,
  earlier: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const [, seat, player] = /^(\d{1,3})=(.+)$/.exec(text) ?? [];
  if (player !== undefined) return { ...earlier, [Number(seat)]: player };
  throw new InvalidArgumentError("It must be a seat's number and who plays it, such as 1=mcts.");
}

/** Each player's name, and who it is. */
export type NamedPlayers = readonly (readonly [name: string, who: string])[];

/** For a flag that names one player, and may be given several times. A bot or a path can be its own name. */
export function namedPlayers(text: string, earlier: NamedPlayers = []): NamedPlayers {
  const [, name = text, who = text] = /^(?!run:)([^=]*)=(.*)$/s.exec(text) ?? [];
  if (name.trim() === "" || who === "" || name.startsWith("run:") || hasControls(name))
    throw new InvalidArgumentError("It must be a name and who plays, such as deep=mcts:500.");
  if (earlier.some(([other]) => other === name))
    throw new InvalidArgumentError(
      "Another player has that name. Give each its own, as in a=mcts.",
    );
  return [...earlier, [name, who]];
}

/** Like `namedPlayers`, where the names are shown to the public, and so must be chosen. */
export function publicPlayers(text: string, earlier?: NamedPlayers): NamedPlayers {
  if (text.includes("=")) return namedPlayers(text, earlier);
  throw new InvalidArgumentError("It must be a name and who plays, such as easy=mcts:20.");
}

export function eloBounds(text: string): [number, number] {
  const [low, high, ...more] = list(text).map((item) => parseNumber({ isWhole: false }, item));
  if (low?.ok && high?.ok && low.value < high.value && more.length === 0)
    return [low.value, high.value];
  throw new InvalidArgumentError("It must be two numbers of Elo, the lower first, such as 0,10.");
}

export function bank(text: string): { seconds: number; increment: number } {
  const [, total, increment = 0] = /^(\d*\.?\d+)(?:\+(\d*\.?\d+))?$/.exec(text) ?? [];
  if (Number(increment) > A_DAY)
    throw new InvalidArgumentError(`A move may add at most ${A_DAY} seconds.`);
  if (total !== undefined) return { seconds: seconds(total), increment: Number(increment) };
  throw new InvalidArgumentError(
    "It must be seconds, and any that each move adds, such as 10+0.1.",
  );
}

export function httpUrl(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("It must be a whole address, such as https://games.example.org.");
}

/** Like `moreOf`, with each as a browser spells it in `Origin`. */
export function moreOrigins(text: string, earlier: readonly string[] = []): string[] {
  const origins = list(text).map((given) => {
    if (given === "*") return given;
    const { href, origin } = httpUrl(given);
    if (href === `${origin}/`) return origin;
    throw new InvalidArgumentError(`An origin has nothing after its host, as in ${origin}.`);
  });
  return [...earlier, ...origins];
}

/** Like `moreOf`, but a number that stands alone counts proxies. Fastify would read 1 as 0.0.0.1. */
export function moreProxies(
  text: string,
  earlier: readonly string[] | number = [],
): string[] | number {
  if (typeof earlier !== "number") {
    const proxies = moreOf(text, earlier);
    if (/^\d\d?$/.test(proxies.join())) return Number(text);
    if (
      proxies.every((proxy) => /:|^(?:\d+\.){3}\d|^(?:loopback|linklocal|uniquelocal)$/.test(proxy))
    )
      return proxies;
  }
  throw new InvalidArgumentError(
    "It must be the proxies' addresses, such as 127.0.0.1,10.0.0.0/8, or else their number, such as 1.",
  );
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= A_DAY) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and at most ${A_DAY}.`);
}

export function days(text: string): number {
  const value = Number(text);
  if (value > 0 && value < Infinity) return value;
  throw new InvalidArgumentError("It must be a number of days, above 0.");
}

export function jsonObject(text: string): Readonly<Record<string, unknown>> {
  return json(text, isObject, `a JSON object, such as '{"name": 1}'`);
}

export function jsonList(text: string): readonly unknown[] {
  return json(text, isList, `a JSON list, such as '[{"name": 1}]'`);
}

export function anyJson(text: string): unknown {
  return orInvalid(parseJson(text));
}

function json<Value>(
  text: string,
  isRight: (value: unknown) => value is Value,
  wanted: string,
): Value {
  const parsed = parseJson(text);
  if (parsed.ok && isRight(parsed.value)) return parsed.value;
  throw new InvalidArgumentError(`${parsed.ok ? "" : `${parsed.error}. `}It must be ${wanted}.`);
}
