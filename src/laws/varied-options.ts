import { fieldsOf, type Shape } from "../base/schema/shape.js";
import type { Game } from "../core/game.js";
import { shapeOf } from "../core/options.js";

/** A larger bound is one that a game allows, but is not meant to be played at a hundred times. */
const LARGEST_BOUND = 100;

/** The defaults, and then each field in turn at other values that its schema names or bounds. */
export function variedOptions(game: Game): unknown[] {
  const fields = [...fieldsOf(shapeOf(game.options))];
  return [
    {},
    ...fields.flatMap(([name, field]) => valuesOf(field).map((value) => ({ [name]: value }))),
  ];
}

function valuesOf(shape: Shape): readonly unknown[] {
  if (shape.kind === "choice") return shape.values;
  if (shape.kind === "boolean") return [true, false];
  if (shape.kind === "union") return shape.variants.flatMap(valuesOf);
  if (shape.kind !== "number") return [];
  const { least, most, above, below } = shape;
  const bounds = [above === undefined ? least : above + 1, below === undefined ? most : below - 1];
  return bounds.filter((bound) => bound !== undefined && Math.abs(bound) <= LARGEST_BOUND);
}
