import { isObject } from "../base/json.js";
import type { Game } from "../core/game.js";
import { type JsonSchema, jsonSchemaOf } from "../core/options.js";

/** The defaults, and then each field in turn at other values that its schema names or bounds. */
export function variedOptions(game: Game): unknown[] {
  const fields = Object.entries(jsonSchemaOf(game.options).properties ?? {});
  return [
    {},
    ...fields.flatMap(([name, field]) =>
      (isObject(field) ? valuesOf(field) : []).map((value) => ({ [name]: value })),
    ),
  ];
}

function valuesOf(schema: JsonSchema): unknown[] {
  if (schema.enum !== undefined) return schema.enum;
  if (schema.type === "boolean") return [true, false];
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = schema;
  const bounds = [
    typeof above === "number" ? above + 1 : minimum,
    typeof below === "number" ? below - 1 : maximum,
  ];
  // Every integer's schema is bounded by 2^53, which no game means to be played at.
  return bounds.filter((bound) => bound !== undefined && Math.abs(bound) <= 100);
}
