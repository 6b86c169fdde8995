import { isObject } from "./json.js";
import { quote } from "./phrases.js";
import type { Text } from "./text.js";

interface Member {
  readonly wanted: string;
  readonly fits: (value: unknown) => boolean;
  readonly isOptional?: boolean;
}

const aFunction: Member = { wanted: "a function", fits: (value) => typeof value === "function" };
const aText: Member = { wanted: "text", fits: (value) => typeof value === "string" };
const aSchema: Member = {
  wanted: 'a schema of zod 4, from `import * as z from "zod"`',
  fits: (value) => isObject(value) && "_zod" in value && "toJSONSchema" in value,
};
const optional = (member: Member): Member => ({ ...member, isOptional: true });

const GAME: Readonly<Record<string, Member>> = {
  name: {
    wanted: "up to 64 lower-case letters, digits and hyphens",
    fits: (value) => typeof value === "string" && /^[a-z\d][a-z\d-]{0,63}$/.test(value),
  },
  version: { wanted: "a whole number", fits: Number.isSafeInteger },
  title: optional(aText),
  summary: optional(aText),
  options: aSchema,
  move: aSchema,
  event: aSchema,
  setup: optional(aSchema),
  seats: optional(aFunction),
  deal: optional(aFunction),
  start: aFunction,
  decide: aFunction,
  evolve: aFunction,
  status: aFunction,
  view: aFunction,
  moves: aFunction,
  upgrade: optional(aFunction),
  text: optional({ wanted: "an object", fits: isObject }),
  undo: optional({ wanted: "true or false", fits: (value) => typeof value === "boolean" }),
  sample: optional(aFunction),
  disguise: optional(aFunction),
  trials: optional(aFunction),
  strategies: optional(aFunction),
};

const TEXT: Readonly<Record<keyof Text<unknown, unknown>, Member>> = {
  intro: optional({
    wanted: "text",
    fits: (value) => aText.fits(value) || typeof value === "object",
  }),
  howToMove: optional(aText),
  render: aFunction,
  prompt: optional(aFunction),
  parse: aFunction,
  format: aFunction,
  describe: optional(aFunction),
  ending: optional(aFunction),
};

/** Names the member that keeps a value from being a game. Users' modules run without a type check. */
export function faultInGame(value: unknown): string | undefined {
  if (!isObject(value)) return `A game is an object made by defineGame, not ${kindOf(value)}.`;
  if ("step" in value) return "Rules with a step make a game through defineStepGame.";
  const inText = isObject(value.text) ? faultInMembers(value.text, TEXT, "text.") : undefined;
  return faultInMembers(value, GAME, "") ?? inText;
}

function faultInMembers(
  value: Readonly<Record<string, unknown>>,
  members: Readonly<Record<string, Member>>,
  prefix: string,
): string | undefined {
  for (const [name, { wanted, fits, isOptional }] of Object.entries(members)) {
    const given = value[name];
    if (given === undefined ? isOptional : fits(given)) continue;
    const problem =
      given === undefined
        ? `is missing: it must be ${wanted}`
        : `must be ${wanted}, not ${kindOf(given)}`;
    return `The game's ${prefix}${name} ${problem}.`;
  }
  const stray = Object.keys(value).find((name) => !Object.hasOwn(members, name));
  return stray && `A game has no member ${quote(prefix + stray)}. Is it misspelt?`;
}

function kindOf(value: unknown): string {
  if (typeof value === "function") return "a function";
  return isObject(value) ? "another kind of object" : quote(value);
}
