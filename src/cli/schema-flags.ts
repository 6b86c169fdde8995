import { type Command, Option } from "commander";
import type { ZodType } from "zod";
import { isList } from "../base/json.js";
import { listOf } from "../base/phrases.js";
import { fieldsOf, type Shape, withoutNull } from "../base/schema/shape.js";
import { formatValue, parseValue, plainItemOf } from "../base/schema/typed-value.js";
import { shapeOf } from "../core/options.js";
import { orInvalid } from "./values.js";

/** A flag that sets one field of a schema. */
export interface FieldFlag {
  readonly field: string;
  readonly option: Option;
}

/**
 * The flags of an object schema. `handSize` gets `--hand-size`. With `.meta({ flag })` it gets those
 * names too, and the help shows only the first of them.
 */
export function schemaFlags(schema: ZodType | undefined): FieldFlag[] {
  if (schema === undefined) return [];
  return [...fieldsOf(shapeOf(schema))].flatMap(([field, shape]) => {
    const own = /^[a-z]\w*$/i.test(field) ? [kebabCase(field)] : [];
    const [shown] = shape.flags ?? own;
    const options = [...new Set([...(shape.flags ?? []), ...own])].flatMap((name) =>
      optionsFor(requireFlagName(name), shape).map((option) => option.hideHelp(name !== shown)),
    );
    const names = options.map((option) => option.attributeName());
    return options.map((option) => ({
      field,
      option: option.conflicts(names.filter((name) => name !== option.attributeName())),
    }));
  });
}

/** The fields whose flags were given. */
export function valuesOf(command: Command, flags: readonly FieldFlag[]): Record<string, unknown> {
  const given = flags.flatMap(({ field, option }) => {
    const stored: unknown = command.getOptionValue(option.attributeName());
    // A parsed value is stored in a list of one, since commander would turn null into "".
    return stored === undefined ? [] : [[field, isList(stored) ? stored[0] : stored] as const];
  });
  return Object.fromEntries(given);
}

export function requireFlagName(name: string): string {
  if (/^[a-z\d][\w-]*$/i.test(name)) return name;
  throw new TypeError(
    `A flag's name is written without dashes in front, such as "size", not "${name}".`,
  );
}

function kebabCase(field: string): string {
  return field.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase();
}

function optionsFor(name: string, shape: Shape): Option[] {
  const help = [
    shape.description,
    shape.kind === "choice" &&
      shape.placeholder &&
      `(${listOf(shape.values.map(formatValue), "or")})`,
    shape.default !== undefined && `(default: ${JSON.stringify(shape.default)})`,
  ]
    .filter(Boolean)
    .join(" ");
  if (shape.kind !== "boolean") {
    const option = new Option(`--${name} <${shape.placeholder ?? placeholderOf(shape)}>`, help);
    return [takenAsWritten(option).argParser((text) => [orInvalid(parseValue(shape, text))])];
  }
  const yes = takenAsWritten(new Option(`--${name}`, help));
  return shape.default === true ? [yes, new Option(`--no-${name}`)] : [yes];
}

/** Commander takes any "--no-" for a negation, but `noDraws` is a field in its own right. */
function takenAsWritten(option: Option): Option {
  return Object.assign(option, { negate: false });
}

function placeholderOf(nullable: Shape): string {
  const shape = withoutNull(nullable);
  if (shape.kind === "choice") return shape.values.map(formatValue).join("|");
  if (shape.kind === "union") return [...new Set(shape.variants.map(placeholderOf))].join("|");
  if (shape.kind === "number") return "n";
  if (shape.kind === "text") return "text";
  return plainItemOf(shape) === undefined ? "json" : "list";
}
