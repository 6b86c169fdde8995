import { attempt, err, type Result } from "./result.js";

/** `JSON.parse` takes any depth, but whatever walks the value afterwards would overflow the stack. */
const DEEPEST = 1000;

export function parseJson(text: string): Result<unknown, string> {
  const parsed = attempt((): unknown => JSON.parse(text));
  const isTooDeep = parsed.ok && text.length > 2 * DEEPEST && isDeeperThan(parsed.value, DEEPEST);
  return isTooDeep ? err(`it nests more than ${DEEPEST} deep`) : parsed;
}

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (!isList(value) && !isObject(value)) return false;
  if (depth === 0) return true;
  // These loops copy nothing, which `Object.values` would for each of a body's thousands of parts.
  if (isList(value)) {
    for (const item of value) if (isDeeperThan(item, depth - 1)) return true;
  } else {
    for (const key in value) if (isDeeperThan(value[key], depth - 1)) return true;
  }
  return false;
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without letting `any` in. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** JSON with the keys sorted, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isObject(part)
      ? Object.fromEntries(Object.entries(part).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The value as it would come back from a file or over a wire. */
export function jsonCopy<Value>(value: Value): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- plain JSON comes back as it went
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Text that is equal for equal states. A state is never stored, so it may hold more than JSON. */
export function fingerprint(value: unknown): string {
  // A replacer takes three times as long. Without one, a Map or a Set shows as {}, and a bigint throws.
  const plain = attempt(() => JSON.stringify(value));
  if (plain.ok && !plain.value?.includes("{}")) return plain.value;
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === "bigint") return `${part}n`;
    return part instanceof Map || part instanceof Set ? [...part] : part;
  });
}

/** A state as JSON, in which a Map or a Set is a list, and a bigint is text. */
export function plainJson(value: unknown): unknown {
  return JSON.parse(fingerprint(value) ?? "null");
}

/** JSON to be read: a part stays on one line if it fits in `width`, or is a list of plain values. */
export function readableJson(value: unknown, width: number = 48): string {
  function lay(part: unknown, indent: string): string {
    if (!isList(part) && !isObject(part)) return JSON.stringify(part);
    const inner = `${indent}  `;
    const items = isList(part)
      ? part.map((item) => lay(item, inner))
      : Object.entries(part).map(([key, item]) => `${JSON.stringify(key)}: ${lay(item, inner)}`);
    const line = isList(part)
      ? `[${items.join(", ")}]`
      : `{ ${items.join(", ")} }`.replace(/^{ +}$/, "{}");
    if ((line.length <= width && !line.includes("\n")) || (isList(part) && !isDeeperThan(part, 1)))
      return line;
    return `${line[0]}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${line.at(-1)}`;
  }
  return lay(plainJson(value), "");
}
