import { defineFlags, err, type GameFlags, ok } from "turnwise";
import * as z from "zod";
import { parseCode } from "./notation.js";
import { MOST_PEGS, options as optionsSchema } from "./options.js";
import { palette } from "./palette.js";
import type { MastermindTypes } from "./rules.js";

export const flags: GameFlags<MastermindTypes> = defineFlags({
  schema: z.object({
    availablePegs: z
      .array(z.string())
      .optional()
      .meta({ flag: "pegs", description: "the pegs' names, such as A,B,C" }),
    colours: z
      .int()
      .min(1)
      .max(MOST_PEGS)
      .optional()
      .meta({
        flag: ["colours", "colors"],
        description: "how many pegs there are; also --colors (default: 6)",
      }),
    secret: z
      .string()
      .optional()
      .meta({ description: "the code to find, typed like a guess", placeholder: "code" }),
    // The option may be "secret" too, so its own flag would want a value.
    distinct: z.boolean().optional().describe("forbid repeats, as in Bulls and Cows"),
  }),

  apply({ availablePegs: pegs, colours, secret, distinct }, given) {
    if (pegs !== undefined && colours !== undefined)
      return err("--pegs cannot be used with --colours.");
    const options = {
      ...given,
      distinct: distinct ?? given.distinct,
      availablePegs: colours === undefined ? (pegs ?? given.availablePegs) : palette(colours),
    };
    // Options that are not valid are refused when the match is dealt, in better words.
    const valid = optionsSchema.safeParse(options).data;
    if (secret === undefined || valid === undefined) return ok(options);
    const code = parseCode(secret, valid.availablePegs, valid.length);
    return code.ok ? ok({ ...options, secret: code.value }) : err(`--secret: ${code.error}`);
  },
});
