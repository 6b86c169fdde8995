import type { core, ZodType } from "zod";
import type { Result } from "../base/result.js";
import { readShape, type Shape } from "../base/schema/shape.js";
import { strayField } from "../base/schema/stray-field.js";
import { validate } from "../base/validate.js";
import { type Rejection, rejectOptions } from "./rejection.js";

// Without `io: "input"`, fields with defaults would be called required.
const AS_INPUT = { io: "input", unrepresentable: "any" } as const;

const shapes = new WeakMap<ZodType, Shape>();

/** What a schema accepts, to publish. A strict validator would refuse the command line's keywords. */
export function jsonSchemaOf(schema: ZodType): core.JSONSchema.JSONSchema {
  return schema.toJSONSchema({
    ...AS_INPUT,
    override({ jsonSchema }) {
      delete jsonSchema.flag;
      delete jsonSchema.placeholder;
    },
  });
}

/** What a schema accepts, to work with. */
export function shapeOf(schema: ZodType): Shape {
  if (!shapes.has(schema)) shapes.set(schema, readShape(schema.toJSONSchema(AS_INPUT)));
  return shapes.get(schema)!;
}

/** Validates options. A misspelt field is refused, where zod alone would drop it in silence. */
export function readOptions<Options>(
  schema: ZodType<Options>,
  input: unknown,
): Result<Options, Rejection> {
  const stray = strayField(shapeOf(schema), input, ["options"]);
  if (stray !== undefined) return rejectOptions(stray);
  const options = validate(schema, input, "options");
  return options.ok ? options : rejectOptions(options.error);
}
