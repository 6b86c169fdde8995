import { isList, isObject } from "../json.js";
import type { Shape } from "./shape.js";

/** Whether a value is of a shape's kind, all the way down. Bounds and unknown fields do not count. */
export function fits(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case "any":
      return true;
    case "text":
      return typeof value === "string";
    case "boolean":
      return typeof value === "boolean";
    case "number":
      return shape.isWhole ? Number.isInteger(value) : typeof value === "number";
    case "choice":
      return shape.values.includes(value);
    case "list":
      return isList(value) && value.every((item, at) => fits(shape.first[at] ?? shape.item, item));
    case "object":
      return (
        isObject(value) &&
        shape.required.every((name) => value[name] !== undefined) &&
        Object.entries(value).every(([name, part]) => {
          const field = shape.fields.get(name) ?? shape.rest;
          return field === undefined || part === undefined || fits(field, part);
        })
      );
    case "union":
      return shape.variants.some((variant) => fits(variant, value));
    case "recursive":
      return fits(shape.target(), value);
  }
}
