import { isObject } from "../base/json.js";
import { quote } from "../base/phrases.js";
import type { BoardSource } from "./capabilities/capabilities.js";
import type { Text } from "./capabilities/text.js";

interface Member {
  readonly wanted: string;
  readonly fits: (value: unknown) => boolean;
  readonly isOptional?: boolean;
}

const aFunction: Member = { wanted: "a function", fits: (value) => typeof value === "function" };
const aText: Member = { wanted: "text", fits: (value) => typeof value === "string" };
const anObject: Member = { wanted: "an object", fits: isObject };
const aUrl: Member = {
  wanted: "a whole URL, such as import.meta.url",
  fits: (value) => typeof value === "string" && URL.canParse(value),
};
// `toJSONSchema` became a method in zod 4.2.
const aSchema: Member = {
  wanted: 'a schema of zod 4.2 or later, from `import * as z from "zod"`',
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
  text: optional(anObject),
  undo: optional({ wanted: "true or false", fits: (value) => typeof value === "boolean" }),
  sample: optional(aFunction),
  key: optional(aFunction),
  order: optional(aFunction),
  estimate: optional(aFunction),
  disguise: optional(aFunction),
  viewEvent: optional(aFunction),
  reveal: optional(aFunction),
  onResign: optional(aFunction),
  onTimeout: optional(aFunction),
  trials: optional(aFunction),
  strategies: optional(aFunction),
  bots: optional({
    wanted: "an object of functions, each of which makes a bot",
    fits: (value) => isObject(value) && Object.values(value).every(aFunction.fits),
  }),
  solver: optional(aFunction),
  board: optional({
    wanted: 'an object, such as { module: "./board.ts", from: import.meta.url }',
    fits: (value) => isObject(value) && !(value instanceof URL),
  }),
  daily: optional({ wanted: "its options, such as {}", fits: isObject }),
  flags: optional(anObject),
  file: optional(anObject),
  series: optional(aFunction),
  module: optional(aUrl),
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

const BOARD: Readonly<Record<keyof BoardSource, Member>> = {
  module: aText,
  picture: optional(aText),
  // A bundle that is no ES module has no `import.meta.url`, and its games must still load.
  from: optional(aUrl),
  jsx: optional(aText),
};

/** The members of each capability that is an object. */
const PARTS: Readonly<Record<string, Readonly<Record<string, Member>>>> = {
  text: TEXT,
  board: BOARD,
  flags: { schema: aSchema, apply: aFunction },
  file: { flag: aText, description: aText, fallback: optional(aFunction), load: aFunction },
};

/** Names the member that keeps a value from being a game. Users' modules run without a type check. */
export function faultInGame(value: unknown): string | undefined {
  if (!isObject(value)) return `A game is an object made by defineGame, not ${kindOf(value)}.`;
  if ("step" in value) return "Rules with a step make a game through defineStepGame.";
  let fault = faultInMembers(value, GAME, "");
  for (const [name, members] of Object.entries(PARTS)) {
    const part = value[name];
    if (isObject(part)) fault ??= faultInMembers(part, members, `${name}.`);
  }
  return fault;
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
