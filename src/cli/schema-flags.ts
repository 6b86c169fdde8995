import { InvalidArgumentError, Option } from "commander";
import { isObject, parseJson } from "../base/json.js";
import type { Game } from "../core/game.js";
import { type JsonSchema, jsonSchemaOf } from "../core/options.js";
import { type Launcher, overlay } from "./launcher.js";
import { integer, integerIn, list } from "./values.js";

/** A flag for each field of a game's options: `handSize` gets `--hand-size`. */
export function schemaFlags(game: Game): Pick<Launcher, "flags" | "solverFlags" | "configure"> {
  const fields = Object.entries(jsonSchemaOf(game.options).properties ?? {}).flatMap(
    ([name, schema]) =>
      /^[a-z]\w*$/i.test(name) && isObject(schema)
        ? flagsFor(name, schema).map((flag) => ({ name, flag }))
        : [],
  );
  return {
    flags: fields.map(({ flag }) => flag),
    solverFlags: [
      new Option("--max-states <n>", "how many to search (default: 100000)").argParser(
        integerIn(1, 5_000_000),
      ),
    ],
    configure(command, given) {
      // A flag that would clash with one of the command's was never added, and that one is not ours.
      const set = fields.filter(({ flag }) => command.options.includes(flag));
      const values = set.map(({ name, flag }): [string, unknown] => [
        name,
        command.getOptionValue(flag.attributeName()),
      ]);
      return {
        game,
        options: overlay(given, Object.fromEntries(values)),
        solve: async (match, onProgress) =>
          (await import("../bots/solve-puzzle.js")).solvePuzzle(
            game,
            match,
            command.opts<{ maxStates?: number }>().maxStates,
            onProgress,
          ),
      };
    },
  };
}

function flagsFor(name: string, schema: JsonSchema): Option[] {
  const flag = name.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase();
  const byDefault =
    schema.default === undefined ? "" : `(default: ${JSON.stringify(schema.default)})`;
  const help = `${schema.description ?? ""} ${byDefault}`.trim();
  if (schema.type !== "boolean")
    return [new Option(`--${flag} <${placeholder(schema)}>`, help).argParser(parserFor(schema))];

  const yes = new Option(`--${flag}`, help);
  // Commander takes any "--no-" for a negation, but `noDraws` is a field in its own right.
  yes.negate = false;
  return schema.default === true ? [yes, new Option(`--no-${flag}`)] : [yes];
}

function placeholder(schema: JsonSchema): string {
  if (schema.enum !== undefined) return schema.enum.join("|");
  if (schema.type === "integer" || schema.type === "number") return "n";
  if (schema.type === "string") return "text";
  return itemsOf(schema) === undefined ? "json" : "list";
}

function parserFor(schema: JsonSchema): (text: string) => unknown {
  if (schema.type === "string") return (text) => text;
  if (schema.type === "integer") return integer;
  const items = itemsOf(schema);
  if (items !== undefined)
    return (text) => (text === "" ? [] : list(text).map((item) => parserFor(items)(item)));
  return (text) => {
    const parsed = parseJson(text);
    if (parsed.ok) return parsed.value;
    if (schema.type === undefined) return text;
    throw new InvalidArgumentError(
      schema.type === "number" ? "It must be a number." : `It must be JSON: ${parsed.error}.`,
    );
  };
}

/** The items of a list that is plain enough to be typed with commas. */
function itemsOf({ type, items }: JsonSchema): JsonSchema | undefined {
  if (type !== "array" || typeof items !== "object" || Array.isArray(items)) return undefined;
  return items.type === "object" || items.type === "array" ? undefined : items;
}
