import { isList, isObject } from "../json.js";
import { fieldName, listOf, quote } from "../phrases.js";
import { fits } from "./fit.js";
import type { ObjectShape, Shape } from "./shape.js";

/** A field that an object does not have, and the path to that object. */
interface Stray {
  readonly name: string;
  readonly owner: ObjectShape;
  readonly path: readonly PropertyKey[];
}

/** A sentence on the first field of a value that its shape does not have, at any depth. */
export function strayField(
  shape: Shape,
  value: unknown,
  path: readonly PropertyKey[],
): string | undefined {
  const stray = strayIn(shape, value);
  if (stray === undefined) return undefined;
  const known = listOf([...stray.owner.fields.keys()], "and") || "none";
  return `${fieldName([...path, ...stray.path])} has no field ${quote(stray.name)}. It has ${known}.`;
}

/** The path is built on the way back, so that a long list of good items allocates nothing. */
function strayIn(shape: Shape, value: unknown): Stray | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (shape.kind === "recursive") return strayIn(shape.target(), value);

  if (shape.kind === "union") {
    const strays = meant(shape.variants, value).map((each) => strayIn(each, value));
    return strays.includes(undefined) ? undefined : strays[0];
  }
  if (shape.kind === "list" && isList(value)) {
    for (let index = 0; index < value.length; index++) {
      const stray = strayIn(shape.first[index] ?? shape.item, value[index]);
      if (stray !== undefined) return { ...stray, path: [index, ...stray.path] };
    }
  }
  if (shape.kind === "object" && isObject(value)) {
    for (const name in value) {
      const field = shape.fields.get(name) ?? shape.rest;
      if (field === undefined) return { name, owner: shape, path: [] };
      const stray = strayIn(field, value[name]);
      if (stray !== undefined) return { ...stray, path: [name, ...stray.path] };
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
