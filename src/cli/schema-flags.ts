import { type Command, Option } from "commander";
import type { ZodType } from "zod";
import { isList } from "../base/json.js";
import { listOf } from "../base/phrases.js";
import { fieldsOf, type Shape, withoutNull } from "../base/schema/shape.js";
import { formatValue, parseValue, plainItemOf } from "../base/schema/typed-value.js";
import { complaint } from "../base/validate.js";
import { shapeOf } from "../core/options.js";
import { orInvalid } from "./values.js";

/** Commander throws for a hyphen that has no word after it. */
const FLAG_NAME = /^[a-z]\w*(?:-\w+)*$/i;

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
    const wanted = [...(shape.flags ?? []).map(withoutDashes), kebabCase(field)];
    const names = [...new Set(wanted)].filter((name) => FLAG_NAME.test(name));
    const shown = shape.flags?.length === 0 ? undefined : names[0];
    return names.flatMap((name) =>
      optionsFor(name, shape).map((option) => ({ field, option: option.hideHelp(name !== shown) })),
    );
  });
}

/** The fields whose flags were given. */
export function valuesOf(command: Command, flags: readonly FieldFlag[]): Record<string, unknown> {
  const given = new Map<string, Option>();
  for (const { field, option } of flags) {
    // Commander keeps values in a plain object, where a field such as `constructor` always has one.
    if (command.getOptionValueSource(option.attributeName()) !== "cli") continue;
    const other = given.get(field) ?? option;
    if (other.attributeName() !== option.attributeName())
      throw new Error(`${other.long} cannot be used with ${option.long}.`);
    given.set(field, option);
  }
  const values = Array.from(given, ([field, option]) => {
    const stored: unknown = command.getOptionValue(option.attributeName());
    // A parsed value is stored in a list of one, since commander would turn null into "".
    return [field, isList(stored) ? stored[0] : stored] as const;
  });
  return Object.fromEntries(values);
}

/** What a schema makes of its flags. An error names the flag, and not the field. */
export function readFlags(command: Command, schema: ZodType, flags: readonly FieldFlag[]): unknown {
  const parsed = schema.safeParse(valuesOf(command, flags), { reportInput: true });
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0]!;
  const flag = flags.find(({ field }) => field === issue.path[0]);
  throw new Error(`${flag?.option.long ?? "A flag"} ${complaint(issue)}.`);
}

export function withoutDashes(name: string): string {
  return name.replace(/^-+/, "");
}

function kebabCase(field: string): string {
  return field
    .replace(/(?<=[a-z\d])(?=[A-Z])|[-_]+/g, "-")
    .replace(/-$/, "")
    .toLowerCase();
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
  const isSwitch =
    shape.kind === "boolean" ||
    (shape.kind === "choice" && shape.values.every((value) => value === true));
  if (!isSwitch) {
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
