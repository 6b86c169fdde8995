import { parse, type Scalar } from "yaml";
import { isList, isObject } from "../base/json.js";
import type { Shape } from "../base/schema/shape.js";

/** What YAML 1.1, which many people know, takes for a boolean or a number, and 1.2 for text. */
const OLDER_SPELLING = /^(?:yes|no|on|off|[-+]?(?:0b)?\d[\d_]*)$/i;

/** The shape of an unknown key, so that the message about it quotes what was written. */
const TEXT: Shape = { kind: "text" };

/** A scalar such as `True` or `2.0`. It is a boolean or a number, unless its field wants text. */
class Unquoted {
  readonly written: string;
  readonly meant: unknown;

  constructor(written: string, meant: unknown) {
    this.written = written;
    this.meant = meant;
  }
}

/** A scalar's value, left open if it depends on the field that it is for. */
export function deferType({ source = "", type, value }: Scalar): unknown {
  if (source === "") return source;
  if (typeof value !== "string") return new Unquoted(source, value);
  if (type !== "PLAIN" || !OLDER_SPELLING.test(source)) return value;
  return new Unquoted(source, parse(source, { version: "1.1" }));
}

/** Reads what `deferType` left open as a shape wants it. What may be anything stays open. */
export function settleTypes(value: unknown, shape: Shape): unknown {
  if (shape.kind === "any") return value;
  const shapes = shape.kind === "union" ? shape.variants : [shape];
  if (value instanceof Unquoted) {
    const { written, meant } = value;
    if (shapes.some(({ kind }) => kind === "text")) return written;
    // A null stands for a key that is left out.
    if (meant === null) return undefined;
    return shapes.some((each) => takes(each, meant)) ? meant : written;
  }
  // Options that come as JSON may give a peg named 1 as a number too.
  if (typeof value === "number" && shape.kind === "text") return String(value);
  if (isList(value)) {
    const list = shapes.find((each) => each.kind === "list");
    return value.map((item, index) => settleTypes(item, list?.first[index] ?? list?.item ?? TEXT));
  }
  if (!isObject(value)) return value;
  const object = shapes.find((each) => each.kind === "object");
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      settleTypes(field, object?.fields.get(key) ?? object?.rest ?? TEXT),
    ]),
  );
}

function takes(shape: Shape, value: unknown): boolean {
  return shape.kind === "choice" ? shape.values.includes(value) : shape.kind === typeof value;
}
