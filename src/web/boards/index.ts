import type { GameInfo } from "../../client/index.js";
import { generic } from "./generic/index.js";
import { schemaOf } from "./generic/schema.js";
import { hangman } from "./hangman/index.js";
import { jugs } from "./jugs/index.js";
import type { Kit } from "./kit.js";
import { mastermind } from "./mastermind/index.js";

const KITS: ReadonlyMap<string, Kit> = new Map<string, Kit>(
  Object.entries({ jugs, hangman, mastermind }),
);

/** Someone's own game may share a name with one of ours, so its options must be ours too. */
export function kitFor({ name, options }: GameInfo): Kit {
  const kit = KITS.get(name);
  const { properties = {} } = schemaOf(options);
  const fields = Object.keys(kit?.challenge?.options ?? {});
  return kit !== undefined && fields.every((field) => field in properties) ? kit : generic;
}
