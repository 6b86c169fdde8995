// Prints the JSON Schema of a dialogue file, with the options of each built-in game.
import * as z from "zod";
import { spellingSchema } from "../dist/check/reading/settings.js";
import { jsonSchemaOf } from "../dist/core/options.js";
import { BUILT_IN } from "../dist/games/list.js";
import { dialogueSchema } from "../dist/programs/dialogue/schema.js";

async function optionsOf([name, load]) {
  const game = Object.values(await load()).find((value) => value?.name === name);
  const { extras } = (await game.trials()).referee;
  const { properties } = jsonSchemaOf(game.options);
  // Where a dialogue wants text, it takes a number too, and any option may be "announced".
  const described = Object.entries(properties).map(([key, { description }]) => [key, description]);
  const keys = [["malformed"], ...described, ...Object.entries(extras?.options ?? {})];
  const shape = keys.map(([key, description]) => [
    key,
    z.unknown().optional().meta({ description }),
  ]);
  return z.strictObject(Object.fromEntries(shape)).meta({ title: name });
}

const describedAs = (key, schema) =>
  schema.optional().meta({ description: dialogueSchema.shape[key].description });
const ofAnotherGame = z.record(z.string(), z.unknown()).meta({ title: "another game" });
const options = z.union([...(await Promise.all([...BUILT_IN].map(optionsOf))), ofAnotherGame]);
const spelling = z.record(z.string(), z.union([z.string(), spellingSchema]));

const schema = dialogueSchema
  .extend({ options: describedAs("options", options), spelling: describedAs("spelling", spelling) })
  .meta({ title: "Turnwise dialogue" })
  .toJSONSchema({ io: "input", target: "draft-07" });
console.log(JSON.stringify(schema, undefined, 2));
