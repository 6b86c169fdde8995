import { isList, isObject } from "../json.js";
import { fieldName, listOf, quote } from "../phrases.js";
import { fits } from "./fit.js";
import type { ObjectShape, Shape } from "./shape.js";

/** A sentence on the first field of a value that its shape does not have, at any depth. */
export function strayField(
  shape: Shape,
  value: unknown,
  path: readonly PropertyKey[],
): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (shape.kind === "recursive") return strayField(shape.target(), value, path);

  if (shape.kind === "union") {
    const strays = meant(shape.variants, value).map((each) => strayField(each, value, path));
    return strays.includes(undefined) ? undefined : strays[0];
  }
  if (shape.kind === "list" && isList(value)) {
    for (const [index, item] of value.entries()) {
      const stray = strayField(shape.first[index] ?? shape.item, item, [...path, index]);
      if (stray !== undefined) return stray;
    }
  }
  if (shape.kind === "object" && isObject(value)) {
    for (const name in value) {
      const field = shape.fields.get(name) ?? shape.rest;
      if (field === undefined) {
        const known = listOf([...shape.fields.keys()], "and") || "none";
        return `${fieldName(path)} has no field ${quote(name)}. It has ${known}.`;
      }
      const part = value[name];
      const stray = typeof part === "object" ? strayField(field, part, [...path, name]) : undefined;
      if (stray !== undefined) return stray;
    }
  }
  return undefined;
}

/** The variants that a value may be meant for, the likeliest first. */
function meant(all: readonly Shape[], value: object): Shape[] {
  const variants = all.map((each) => (each.kind === "recursive" ? each.target() : each));
  const fitting = variants.filter((variant) => fits(variant, value));
  // A value whose required field is misspelt fits none, and that field is still the thing to name.
  const near = variants.filter((variant) =>
    isObject(value)
      ? variant.kind === "object" && hasItsTags(variant, value)
      : variant.kind === "list",
  );
  const known = (variant: Shape): number =>
    Object.keys(value).filter((name) => variant.kind === "object" && variant.fields.has(name))
      .length;
  return (fitting.length > 0 ? fitting : near).toSorted((one, other) => known(other) - known(one));
}

function hasItsTags({ fields }: ObjectShape, value: Readonly<Record<string, unknown>>): boolean {
  return [...fields].every(
    ([name, field]) =>
      field.kind !== "choice" || value[name] === undefined || fits(field, value[name]),
  );
}
