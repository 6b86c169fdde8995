import * as z from "zod";
import { scalar } from "../yaml-file.js";
import { compilePattern, type Pattern } from "./pattern.js";

const LONGEST_TYPED = 500;

function toPattern(source: string, context: z.RefinementCtx, path: string[] = []): Pattern {
  const compiled = compilePattern(source);
  if (compiled.ok && source.trim() !== "") return compiled.value;
  const message = compiled.ok ? "the pattern is empty" : compiled.error;
  context.addIssue({ code: "custom", message, path });
  return z.NEVER;
}

export const texts = z.union(
  [scalar.transform((one) => [one]), z.array(scalar)],
  "it must be text in single quotes, or a list of such",
);

const patterns = texts.pipe(
  z.array(z.string().transform((source, context) => toPattern(source, context))),
);

const typed = z
  .string()
  .max(LONGEST_TYPED)
  .regex(/^\P{Cc}*$/u, "it must be one line, with no control codes");

/** A prompt, and the lines to type at it, one each time that it comes. */
export interface DialogueQuestion {
  readonly prompt: Pattern;
  readonly lines: readonly string[];
}

const questions = z
  .record(z.string(), texts.pipe(z.array(typed).min(1)))
  .transform((entries, context) =>
    Object.entries(entries).map(([source, lines]): DialogueQuestion => ({
      prompt: toPattern(source, context, [source]),
      lines,
    })),
  );

const isInside = (path: string): boolean =>
  /^[^/\0][^\0]*$/.test(path) && !path.split("/").includes("..");
const INSIDE = 'a path must stay inside the folder, with no ".." and no "/" to begin it';
const argument = scalar.refine((text) => !text.includes("\0"), "it must not hold NUL");
const section = z.record(z.string(), z.unknown());

/** A dialogue file. What goes in `options` and `spelling` is for the game to say. */
export const dialogueSchema = z.strictObject({
  game: z.string().optional().describe("the game that this dialogue is for"),
  options: section.default({}).describe("the program's own rules"),
  spelling: section.default({}).describe("how the program writes things"),
  seats: z
    .array(z.enum(["person", "program"]))
    .optional()
    .describe("who plays each seat; by default, people play all of them"),
  players: z
    .union([z.array(texts), z.record(z.string(), texts)])
    .optional()
    .describe("what the program calls the player in each seat"),
  starter: z.enum(["drawn"]).optional().describe("the program picks who starts, without a word"),
  args: z.array(argument).default([]).describe("arguments to add to the command"),
  files: z
    .record(z.string(), scalar)
    .refine((files) => Object.keys(files).every(isInside), INSIDE)
    .default({})
    .describe("files to plant in the working folder, each with its text"),
  copy: texts
    .refine((globs) => globs.every(isInside), INSIDE)
    .default([])
    .describe("files to copy into the working folder from the current one"),
  answers: questions.default([]).describe("questions, each with its fixed answer"),
  move: questions
    .refine((parts) => parts.length > 0, "it needs a prompt, and what to type at it")
    .describe("the prompts of one move, in order, each with what to type"),
  retry: questions
    .default([])
    .describe("prompts that come only after a refusal, each with what to type"),
  screen: z
    .boolean()
    .default(false)
    .describe("whether read sees the whole display, and not just the new output"),
  read: patterns.default([]).describe("patterns whose named captures read a reply"),
  assume: z.record(z.string(), scalar).default({}).describe("captures that a reply may leave out"),
  won: patterns.default([]).describe("what the program prints on a win"),
  lost: patterns.default([]).describe("what it prints on a loss"),
  drawn: patterns.default([]).describe("what it prints on a draw"),
  refused: patterns.default([]).describe("what it prints when it refuses a move"),
  again: questions
    .default([])
    .describe("the question after a game, with the answer that starts another"),
  restarts: z.boolean().default(false).describe("whether it starts another game without asking"),
  quits: z
    .boolean()
    .default(false)
    .describe("whether it ends a lost game by exiting, without a word"),
  with: texts.default([]).describe("groups of rules to check as well"),
  without: texts.default([]).describe("groups of rules to leave out"),
  timeout: z
    .number()
    .positive()
    .max(3600)
    .optional()
    .describe("seconds for which it may be silent"),
});
