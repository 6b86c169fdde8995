import { parseJson } from "../json.js";
import { err, ok, type Result } from "../result.js";
import { fits } from "./fit.js";
import { type NumberShape, type Shape, withoutNull } from "./shape.js";

/**
 * Reads a value as a person types it, after a flag or in a form. Whether the value is allowed is left
 * to the schema, which may do more with it than its shape shows.
 */
export function parseValue(shape: Shape, text: string): Result<unknown, string> {
  if (shape.kind === "text") return ok(text);
  if (shape.kind === "number") return parseNumber({ isWhole: shape.isWhole }, text);

  // JSON comes first, so that null can be told from "null", and any value can be given.
  const json = parseJson(text);
  if (json.ok && fits(shape, json.value)) return json;
  if (fits(shape, text)) return ok(text);
  const item = plainItemOf(shape);
  if (item !== undefined) return parseList(item, text);
  for (const variant of shape.kind === "union" ? shape.variants : []) {
    const reading = parseValue(variant, text);
    if (reading.ok && fits(variant, reading.value)) return reading;
  }
  if (json.ok) return json;
  const needsJson = ["object", "list", "recursive"].includes(withoutNull(shape).kind);
  return needsJson ? err(`It must be JSON: ${json.error}.`) : ok(text);
}

/** A value as a person would type it. */
export function formatValue(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** The items of a list that is plain enough to be typed with commas. */
export function plainItemOf(shape: Shape): Shape | undefined {
  if (shape.kind !== "list" || shape.first.length > 0) return undefined;
  const isPlain = (part: Shape): boolean =>
    part.kind === "union"
      ? part.variants.every(isPlain)
      : !["list", "object", "recursive"].includes(part.kind);
  return isPlain(shape.item) ? shape.item : undefined;
}

export function parseNumber(
  { isWhole, least = -Infinity, most = Infinity }: Omit<NumberShape, "kind">,
  text: string,
): Result<number, string> {
  const value = Number(text);
  if (isWhole && !/^[+-]?\d+$/.test(text.trim())) return err("It must be a whole number.");
  if (text.trim() === "" || (!isWhole && !Number.isFinite(value)))
    return err("It must be a number.");
  if (isWhole && !Number.isSafeInteger(value))
    return err(`Its size must be at most ${Number.MAX_SAFE_INTEGER}.`);
  if (value >= least && value <= most) return ok(value);
  if (least === -Infinity) return err(`It must be at most ${most}.`);
  return err(`It must be ${most === Infinity ? `${least} or more` : `from ${least} to ${most}`}.`);
}

function parseList(item: Shape, text: string): Result<unknown[], string> {
  const values: unknown[] = [];
  for (const [index, part] of (text === "" ? [] : text.split(",")).entries()) {
    const value = parseValue(item, part.trim());
    if (!value.ok) {
      const example = item.kind === "number" ? ", such as 8,5,3" : "";
      return err(
        `Item ${index + 1} is wrong. ${value.error} Type a list separated by commas${example}.`,
      );
    }
    values.push(value.value);
  }
  return ok(values);
}
