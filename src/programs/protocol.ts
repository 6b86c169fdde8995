import * as z from "zod";
import { safeJson } from "../base/escape.js";
import { isObject, parseJson } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { err, type Result } from "../base/result.js";
import { present, validate } from "../base/validate.js";
import type { Outcome } from "../core/vocabulary.js";

export const PROTOCOL = 1;

/** What a master answers. */
export type ProtocolAnswer =
  | { readonly type: "step"; readonly view: unknown; readonly rejected?: string }
  | { readonly type: "done"; readonly outcome?: Outcome; readonly view?: unknown };

/** A field that may be left out. Many languages write an absent field as null. */
export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export const outcome: z.ZodType<Outcome> = z.enum(["won", "lost", "draw"]);

// A check reads tens of thousands of answers, so their schemas are compiled.
const ANSWERS: Readonly<Record<string, z.ZodType<ProtocolAnswer>>> = {
  step: z.compile(
    z.object({ type: z.literal("step"), view: present, rejected: optional(z.string()) }),
  ),
  done: z.compile(z.object({ type: z.literal("done"), outcome, view: optional(z.unknown()) })),
};

export const NOT_A_MESSAGE = "The line is not a JSON object.";

export function parseAnswer(line: string): Result<ProtocolAnswer, string> {
  return parseMessage(line, ANSWERS);
}

export function formatMessage(message: object): string {
  return `${safeJson(message)}\n`;
}

export function parseMessage<Message>(
  line: string,
  schemas: Readonly<Record<string, z.ZodType<Message>>>,
): Result<Message, string> {
  const parsed = parseJson(line);
  if (!parsed.ok || !isObject(parsed.value)) return err(NOT_A_MESSAGE);
  const { type } = parsed.value;
  if (typeof type === "string" && Object.hasOwn(schemas, type))
    return validate(schemas[type]!, parsed.value, type);
  return err(
    `type must be ${Object.keys(schemas)
      .map((each) => quote(each))
      .join(" or ")}, not ${quote(type)}.`,
  );
}
