// Prints the JSON Schema of a dialogue file, with the options and spelling of each built-in game.
import * as z from "zod";
import { refereeing as hangman } from "../dist/games/hangman/referee/index.js";
import { refereeing as jugs } from "../dist/games/jugs/referee/index.js";
import { refereeing as mastermind } from "../dist/games/mastermind/referee/index.js";
import { dialogueSchema } from "../dist/programs/dialogue/schema.js";

const games = Object.entries({ hangman, jugs, mastermind });

function ofAnyGame(key) {
  const { description } = dialogueSchema.shape[key];
  const schemas = games.map(([title, refereeing]) => refereeing[key].meta({ title }));
  return z.union(schemas).optional().meta({ description });
}

const schema = dialogueSchema
  .extend({ options: ofAnyGame("options"), spelling: ofAnyGame("spelling") })
  .meta({ title: "Turnwise dialogue" })
  .toJSONSchema({ io: "input", target: "draft-07" });
console.log(JSON.stringify(schema, undefined, 2));
