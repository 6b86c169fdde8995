// The parts of a dialogue whose keys depend on the game: `options`, `seats` and `spelling`.
import * as z from "zod";
import { listOf, quote } from "../../base/phrases.js";
import { err, ok, type Result } from "../../base/result.js";
import { fieldsOf, type Shape } from "../../base/schema/shape.js";
import { range } from "../../base/sequences.js";
import type { Refereeing } from "../../core/capabilities/referee.js";
import type { Trials } from "../../core/capabilities/trials.js";
import type { Game } from "../../core/game.js";
import { shapeOf } from "../../core/options.js";
import { type Dialogue, READING_KEYS, templatesOf } from "../../programs/dialogue/dialogue.js";
import { texts } from "../../programs/dialogue/schema.js";
import { unmarked } from "../../programs/pty/colours.js";
import { namesIn } from "../../programs/template.js";
import { conform, type Locate, scalar } from "../../programs/yaml-file.js";
import { settleTypes } from "../../programs/yaml-types.js";
import { dealOf } from "../referee/deals.js";
import { type Field, isSame } from "../referee/referee.js";
import type { Options, Rulebook } from "../referee/rulebook.js";
import { itemsIn, readCounts, type Spelling, type Spellings } from "./spelling.js";

/** In place of an option's value: the program's opening gives it. */
const ANNOUNCED = "announced";
const TEXT: Shape = { kind: "text" };

export const spellingSchema = z.union(
  [z.int(), z.array(scalar), z.record(z.string(), texts)],
  "it must be the first place's number, a list of names, or values with their texts",
);

/** `marked` are the options that the dialogue says are announced. */
export function readRulebook(
  game: Game,
  trials: Trials,
  dialogue: Dialogue,
  given: Options,
): Result<{ book: Rulebook; marked: string[] }, string> {
  const hooks = trials.referee ?? {};
  const written = { ...dialogue.options, ...given };
  const at: Locate = (path, message) =>
    (path[0] ?? "") in given
      ? `The options given: ${message}`
      : dialogue.at(["options", ...path], message);
  const shapes = fieldsOf(shapeOf(game.options));
  const known = [
    ...new Set([...shapes.keys(), "malformed", ...Object.keys(hooks.extras?.options ?? {})]),
  ];
  const options: Record<string, unknown> = {};
  const extras: Record<string, string | undefined> = {};
  const marked: string[] = [];
  for (const [name, text] of Object.entries(written)) {
    const value = settleTypes(text, shapes.get(name) ?? TEXT);
    if (!known.includes(name))
      return err(at([name], `options has no key ${quote(name)}. It has ${listOf(known, "and")}.`));
    if (value === ANNOUNCED) marked.push(name);
    else if (shapes.has(name)) options[name] = value;
    else if (name !== "malformed") extras[name] = String(value);
    else if (value !== "free") return err(at([name], `In ${game.title} malformed must be "free".`));
  }
  for (const name of Object.keys(hooks.extras?.spelling ?? {}))
    extras[name] = scalar.safeParse(dialogue.spelling[name]).data;

  const valid = conform(game.options, options, at, "options");
  if (!valid.ok) return valid;
  const dealt = dealOf({ game }, options);
  if (!dealt.ok) return err(dialogue.at(["options"], dealt.error.message));
  const seats = game.seats(valid.value);
  const isProgram = (dialogue.seats ?? range(seats)).map((who) => who === "program");
  if (isProgram.length !== seats || !isProgram.includes(false))
    return err(dialogue.at(["seats"], `seats must list ${seats}, with a person among them.`));

  const terms = {
    options,
    extras,
    spelled: new Set(Object.keys(dialogue.spelling)),
    captured: new Set(READING_KEYS.flatMap((key) => dialogue[key].flatMap(({ names }) => names))),
    used: new Set(templatesOf(dialogue).flatMap(({ text }) => namesIn(text))),
  };
  const book = { game, trials, hooks, terms, isProgram, malformed: "malformed" in written };
  return ok({ book, marked });
}

/** `names` are those of the move's parts and of the fields, each of which may have a spelling. */
export function readSpelling(
  dialogue: Dialogue,
  hooks: Refereeing,
  names: readonly string[],
): Result<{ tables: Spellings; separator: string }, string> {
  const keys = (all: readonly string[], schema: z.ZodType): Record<string, z.ZodType> =>
    Object.fromEntries(all.map((name) => [name, schema.optional()]));
  const schema = z.strictObject({
    ...keys(["first", "names", "cells", ...names], spellingSchema),
    ...keys([...Object.keys(hooks.extras?.spelling ?? {}), "separator"], scalar),
  });
  const at: Locate = (path, message) => dialogue.at(["spelling", ...path], message);
  const read = conform(schema, dialogue.spelling, at, "spelling");
  if (!read.ok) return read;
  const tables = Object.entries(read.value).filter(
    (entry): entry is [string, Spelling] => typeof entry[1] !== "string",
  );
  const { separator } = read.value;
  return ok({
    tables: Object.fromEntries(tables),
    separator: typeof separator === "string" ? separator : (hooks.separator ?? " "),
  });
}

/** A field for each option, which a program may announce in its opening. Only numbers are checked. */
export function optionFields(game: Game): Field[] {
  return Array.from(fieldsOf(shapeOf(game.options)), ([name, shape]): Field => ({
    name,
    read(captures) {
      // A list comes whole in its first capture, or else with one item in each.
      const isSpread = shape.kind === "list" && !/\d\D+\d/.test(unmarked(captures[0]!));
      const given = (isSpread ? captures : captures.slice(0, 1)).map((each) =>
        unmarked(each).trim(),
      );
      const items = itemsIn<string | number>(name, given, (text) =>
        isNumeric(shape) ? readCounts(text) : ok(text.split(/[\s,]+/)),
      );
      return items.ok && shape.kind !== "list" ? ok(items.value[0]!) : items;
    },
    expected: ({ earlier, deal: { options } }) => [
      earlier || !isNumeric(shape) ? undefined : options[name]?.toString(),
    ],
    agrees: isSame,
    say: (value) => `${name} as ${[value].flat().join(" ")}`,
  }));
}

function isNumeric(shape: Shape): boolean {
  if (shape.kind === "union") return shape.variants.some(isNumeric);
  return shape.kind === "list" ? isNumeric(shape.item) : shape.kind === "number";
}
