import type { core, ZodType } from "zod";
import { isList, isObject } from "./json.js";
import { fieldName, listOf, quote } from "./phrases.js";
import { type Rejection, rejectOptions } from "./rejection.js";
import type { Result } from "./result.js";
import { validate } from "./validate.js";

export type JsonSchema = core.JSONSchema.JSONSchema;

const jsonSchemas = new WeakMap<ZodType, JsonSchema>();

/** What a schema accepts. Without `io: "input"`, fields with defaults would be called required. */
function jsonSchemaOf(schema: ZodType): JsonSchema {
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
  const [stray] = strayFields(jsonSchemaOf(schema), input, ["options"]);
  if (stray !== undefined) return rejectOptions(stray);
  const options = validate(schema, input, "options");
  return options.ok ? options : rejectOptions(options.error);
}

function* strayFields(schema: JsonSchema, value: unknown, path: PropertyKey[]): Iterable<string> {
  const { items, properties, additionalProperties } = schema;
  if (isList(value) && isObject(items)) {
    for (const [index, item] of value.entries()) yield* strayFields(items, item, [...path, index]);
  }
  if (!isObject(value) || properties === undefined) return;
  for (const [key, field] of Object.entries(value)) {
    const known = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (isObject(known)) yield* strayFields(known, field, [...path, key]);
    else if (known === undefined && !additionalProperties) {
      const fields = listOf(Object.keys(properties), "and") || "none";
      yield `${fieldName(path)} has no field ${quote(key)}. It has ${fields}.`;
    }
  }
}
