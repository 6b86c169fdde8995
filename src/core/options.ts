import type { core, ZodType } from "zod";
import { isList, isObject } from "../base/json.js";
import { fieldName, listOf, quote } from "../base/phrases.js";
import type { Result } from "../base/result.js";
import { validate } from "../base/validate.js";
import { type Rejection, rejectOptions } from "./rejection.js";

export type JsonSchema = core.JSONSchema.JSONSchema;

const jsonSchemas = new WeakMap<ZodType, JsonSchema>();

/** What a schema accepts. Without `io: "input"`, fields with defaults would be called required. */
export function jsonSchemaOf(schema: ZodType): JsonSchema {
  const known = jsonSchemas.get(schema);
  if (known !== undefined) return known;
  const made = schema.toJSONSchema({ io: "input", unrepresentable: "any" });
  jsonSchemas.set(schema, made);
  return made;
}

/** Validates options. A misspelt field is refused, where zod alone would drop it in silence. */
export function readOptions<Options>(
  schema: ZodType<Options>,
  input: unknown,
): Result<Options, Rejection> {
  const stray = strayField(jsonSchemaOf(schema), input, ["options"]);
  if (stray !== undefined) return rejectOptions(stray);
  const options = validate(schema, input, "options");
  return options.ok ? options : rejectOptions(options.error);
}

function strayField(schema: JsonSchema, value: unknown, path: PropertyKey[]): string | undefined {
  const { items, properties, additionalProperties } = schema;
  if (isList(value) && isObject(items)) {
    for (const [index, item] of value.entries()) {
      const stray = strayField(items, item, [...path, index]);
      if (stray !== undefined) return stray;
    }
  }
  if (!isObject(value) || properties === undefined) return undefined;
  for (const key in value) {
    const known = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (known === undefined && !additionalProperties) {
      const fields = listOf(Object.keys(properties), "and") || "none";
      return `${fieldName(path)} has no field ${quote(key)}. It has ${fields}.`;
    }
    const field = value[key];
    const stray =
      isObject(known) && typeof field === "object"
        ? strayField(known, field, [...path, key])
        : undefined;
    if (stray !== undefined) return stray;
  }
  return undefined;
}
