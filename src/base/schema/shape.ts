import type { core } from "zod";
import { isList, isObject } from "../json.js";

type JsonSchema = core.JSONSchema.JSONSchema;

/**
 * What a JSON Schema allows, with each of the ways to write it reduced to one. Flags, forms and the
 * search for misspelt fields all work from this, so they agree.
 */
export type Shape = Annotations &
  (
    | { readonly kind: "any" | "text" | "boolean" }
    | NumberShape
    /** An enum, a literal, null, or a union of these. */
    | { readonly kind: "choice"; readonly values: readonly unknown[] }
    /** `first` has a tuple's items, and `item` is for all that follow them. */
    | { readonly kind: "list"; readonly first: readonly Shape[]; readonly item: Shape }
    | ObjectShape
    | { readonly kind: "union"; readonly variants: readonly Shape[] }
    /** A schema inside itself. It is read only on demand, since it has no end. */
    | { readonly kind: "recursive"; readonly target: () => Shape }
  );

interface Annotations {
  readonly description?: string;
  readonly default?: unknown;
  /** From `.meta({ flag })`: the names to give it on the command line. */
  readonly flags?: readonly string[];
  /** From `.meta({ placeholder })`: what its value is called in the command line's help. */
  readonly placeholder?: string;
}

export interface NumberShape {
  readonly kind: "number";
  readonly isWhole: boolean;
  readonly least?: number;
  readonly most?: number;
  readonly above?: number;
  readonly below?: number;
}

export interface ObjectShape {
  readonly kind: "object";
  readonly fields: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  /** Of the fields that it does not name. Absent where it takes no others. */
  readonly rest?: Shape;
}

const ANY: Shape = { kind: "any" };

/** Reads a whole JSON Schema, as zod writes them. */
export function readShape(root: object): Shape {
  /** `within` has the references that lead to this part. */
  function read(part: unknown, within: readonly string[]): Shape {
    if (!isObject(part)) return ANY;
    const { $ref }: JsonSchema = part;
    const shape =
      $ref === undefined ? readKind(part, (inner) => read(inner, within)) : follow($ref, within);
    return { ...shape, ...annotationsOf(part) };
  }

  function follow(reference: string, within: readonly string[]): Shape {
    if (!within.includes(reference)) return read(lookUp(root, reference), [...within, reference]);
    let target: Shape | undefined;
    return { kind: "recursive", target: () => (target ??= follow(reference, [])) };
  }

  return follow("#", []);
}

/** The fields of an object, or of all the objects in a union. */
export function fieldsOf(shape: Shape): ReadonlyMap<string, Shape> {
  if (shape.kind === "object") return shape.fields;
  const fields = new Map<string, Shape>();
  for (const variant of shape.kind === "union" ? shape.variants : []) {
    for (const [name, field] of fieldsOf(variant)) {
      const known = fields.get(name) ?? field;
      const isAlike = known === field || (known.kind === field.kind && field.kind !== "choice");
      fields.set(name, isAlike ? known : unionOf([known, field]));
    }
  }
  return fields;
}

/** What a nullable shape is when it is not null. Any other shape is given back. */
export function withoutNull(shape: Shape): Shape {
  if (shape.kind !== "union") return shape;
  const [only, ...others] = shape.variants.filter((variant) => !isNull(variant));
  return only !== undefined && others.length === 0 ? only : shape;
}

function readKind(schema: JsonSchema, read: (part: unknown) => Shape): Shape {
  const { type, properties, additionalProperties: rest } = schema;
  const variants = isList(type)
    ? type.map((each) => ({ ...schema, type: each }))
    : (schema.oneOf ?? schema.anyOf);
  if (schema.const !== undefined) return { kind: "choice", values: [schema.const] };
  if (schema.enum !== undefined) return { kind: "choice", values: schema.enum };
  if (variants !== undefined) return unionOf(variants.map(read));
  if (schema.allOf !== undefined) return schema.allOf.map(read).reduce(intersection);

  if (type === "null") return { kind: "choice", values: [null] };
  if (type === "string") return { kind: "text" };
  if (type === "boolean") return { kind: "boolean" };
  if (type === "integer" || type === "number") return readNumber(schema);
  if (type === "array")
    return { kind: "list", first: schema.prefixItems?.map(read) ?? [], item: read(schema.items) };
  if (type !== "object") return ANY;
  return {
    kind: "object",
    fields: new Map(Object.entries(properties ?? {}).map(([name, part]) => [name, read(part)])),
    required: schema.required ?? [],
    rest: rest || properties === undefined ? read(rest) : undefined,
  };
}

function readNumber(schema: JsonSchema): NumberShape {
  // zod bounds every integer by 2^53, which is no bound that its author set.
  const bound = (value: unknown): number | undefined =>
    typeof value === "number" && Math.abs(value) !== Number.MAX_SAFE_INTEGER ? value : undefined;
  return {
    kind: "number",
    isWhole: schema.type === "integer",
    least: bound(schema.minimum),
    most: bound(schema.maximum),
    above: bound(schema.exclusiveMinimum),
    below: bound(schema.exclusiveMaximum),
  };
}

function unionOf(shapes: readonly Shape[]): Shape {
  const variants = shapes.flatMap((shape) => (shape.kind === "union" ? shape.variants : [shape]));
  const values = variants.map((variant) => {
    if (variant.kind === "boolean") return [true, false];
    return variant.kind === "choice" ? variant.values : undefined;
  });
  const union: Shape = values.every((each) => each !== undefined)
    ? { kind: "choice", values: [...new Set(values.flat())] }
    : { kind: "union", variants };
  // zod leaves what was said of a schema inside the union that `.nullable()` makes of it.
  const [only, ...others] = shapes.filter((shape) => !isNull(shape));
  if (only === undefined || others.length > 0) return union;
  const { description, default: preset, flags, placeholder } = only;
  return { ...union, description, default: preset, flags, placeholder };
}

function isNull(shape: Shape): boolean {
  return shape.kind === "choice" && shape.values.every((value) => value === null);
}

function intersection(one: Shape, other: Shape): Shape {
  if (one.kind === "union")
    return unionOf(one.variants.map((variant) => intersection(variant, other)));
  if (other.kind === "union")
    return unionOf(other.variants.map((variant) => intersection(one, variant)));
  if (one.kind !== "object" || other.kind !== "object") return one.kind === other.kind ? one : ANY;
  const fields = new Map(one.fields);
  for (const [name, field] of other.fields)
    fields.set(name, fields.has(name) ? intersection(fields.get(name)!, field) : field);
  return {
    kind: "object",
    fields,
    required: [...one.required, ...other.required],
    rest: one.rest ?? other.rest,
  };
}

function annotationsOf({
  description,
  default: preset,
  flag,
  placeholder,
}: JsonSchema): Annotations {
  return {
    ...(description !== undefined && { description }),
    ...(preset !== undefined && { default: preset }),
    ...((typeof flag === "string" || isList(flag)) && { flags: [flag].flat().map(String) }),
    ...(typeof placeholder === "string" && { placeholder }),
  };
}

/** zod refers only to the whole schema, and to those of its `$defs`. */
function lookUp(root: Pick<JsonSchema, "$defs">, reference: string): unknown {
  const name = reference.slice("#/$defs/".length).replaceAll("~1", "/").replaceAll("~0", "~");
  return reference === "#" ? root : root.$defs?.[name];
}
