import { type Shape, withoutNull } from "../../base/schema/shape.js";

/** What a form holds before anything is typed. */
export function initialValue(shape: Shape): unknown {
  if (shape.default !== undefined) return shape.default;
  if (shape.kind === "boolean") return false;
  if (shape.kind === "choice") return shape.values[0];
  if (shape.kind === "union")
    return isNullableInput(shape) ? null : initialValue(shape.variants[0]!);
  if (shape.kind !== "object") return undefined;
  const required = [...shape.fields].filter(([name]) => shape.required.includes(name));
  return Object.fromEntries(required.map(([name, field]) => [name, initialValue(field)]));
}

/** Whether it is null or else something typed, so that one input serves, which is empty for null. */
export function isNullableInput(shape: Shape): boolean {
  return shape.kind === "union" && ["text", "number", "list"].includes(withoutNull(shape).kind);
}
