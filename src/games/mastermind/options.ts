import { ok, type Random, type Rejection, rejectOptions, type Result } from "turnwise";
import { checked, count, hasControls, quote, range } from "turnwise/base";
import * as z from "zod";
import { ENDLESS, type HouseRules, houseRulesOf, mayLead, secretsOf } from "./house-rules.js";
import type { Terms } from "./model/commands.js";
import { faultInTerms } from "./model/execute.js";
import type { Code, Peg } from "./model/values.js";
import { palette } from "./palette.js";

export const MOST_PLACES = 16;
export const MOST_PEGS = 36;
const MOST_ATTEMPTS = 1000;
const LONGEST_NAME = 100;

export const code = z.array(z.string()).readonly();

export const attempts = z.union([z.int(), z.literal("unlimited")]);

const input = z.object({
  secret: code.optional().describe("the code to find; without it, one is drawn"),
  length: z.int().optional().describe("places in the code: 4, or as many as the secret has"),
  availablePegs: code.default(palette(6)),
  totalAttempts: attempts
    .default(12)
    .meta({ flag: "attempts", description: "how many guesses are allowed" }),
  distinct: z
    .union([z.boolean(), z.literal("secret")])
    .default(false)
    .describe('forbid repeats, as in Bulls and Cows; "secret" forbids them in the secret alone'),
  distinctSecret: z.boolean().optional().describe("forbid repeats in the secret alone"),
  leadingZero: z.boolean().default(true).describe("let a code begin with the peg 0"),
  repeats: z.enum(["judged", "free"]).default("judged").describe("what a repeated guess does"),
  malformed: z
    .enum(["free", "costs"])
    .default("free")
    .describe("whether a guess that cannot be scored uses an attempt"),
  unlimited: z
    .boolean()
    .optional()
    .meta({ flag: [], description: 'the same as totalAttempts "unlimited"' }),
});

type Setup = z.output<typeof completed>;
type Options = Omit<Setup, "secret" | "length"> & Partial<Pick<Setup, "secret" | "length">>;

/** A word in place of a number or a boolean becomes a house rule. What comes out is valid input. */
export const options = input.transform((given): Options => {
  const { secret, length, availablePegs, totalAttempts, distinct } = given;
  const unlimited = totalAttempts === "unlimited" || given.unlimited === true;
  const distinctSecret = distinct === "secret" || (!distinct && given.distinctSecret);
  return {
    ...(secret !== undefined && { secret }),
    ...(length !== undefined && { length }),
    availablePegs,
    totalAttempts: unlimited ? ENDLESS : totalAttempts,
    distinct: distinct === true,
    ...houseRulesOf({ ...given, unlimited, distinctSecret }),
  };
});

export const terms = z.object({
  secret: code,
  totalAttempts: z.int(),
  availablePegs: code,
  distinct: z.boolean(),
});

/** The options completed. `length` is kept for those who read a setup as options. */
const completed = terms.extend({
  length: z.int(),
  unlimited: z.literal(true).optional(),
  distinctSecret: z.literal(true).optional(),
  leadingZero: z.literal(false).optional(),
  repeats: z.literal("free").optional(),
  malformed: z.literal("costs").optional(),
});

export const setup = checked(
  completed,
  (dealt) => faultInBoard(dealt, dealt.length) ?? faultInDealt(dealt),
);

export function deal(chosen: Options, random: Random): Result<Setup, Rejection> {
  const { availablePegs, totalAttempts, distinct } = chosen;
  const length = chosen.length ?? chosen.secret?.length ?? 4;
  const unfit = faultInBoard(chosen, length);
  if (unfit !== undefined) return rejectOptions(unfit);

  const secret = chosen.secret ?? drawCode(secretsOf(chosen), length, random);
  const dealt = { secret, length, availablePegs, totalAttempts, distinct, ...houseRulesOf(chosen) };
  const fault = faultInDealt(dealt);
  return fault === undefined ? ok(dealt) : rejectOptions(fault);
}

export function drawCode(
  board: Pick<Options, "availablePegs" | "distinct" | "leadingZero">,
  length: number,
  random: Random,
): Code {
  const { availablePegs, distinct } = board;
  const drawn = distinct
    ? random.shuffle(availablePegs).slice(0, length)
    : range(length).map(() => random.pick(availablePegs));
  // Drawing again keeps every code equally likely.
  return mayLead(board, drawn[0]) ? drawn : drawCode(board, length, random);
}

function faultInDealt(dealt: Terms & HouseRules): string | undefined {
  if (!mayLead(dealt, dealt.secret[0])) return "The secret begins with 0, but no code may.";
  return faultInTerms(secretsOf(dealt));
}

function faultInPegs(pegs: readonly Peg[]): string | undefined {
  if (pegs.length < 1 || pegs.length > MOST_PEGS) {
    return `availablePegs must have 1 to ${MOST_PEGS} pegs, not ${pegs.length}.`;
  }
  const untypable = pegs.find(
    (peg) =>
      peg === "" ||
      peg.length > LONGEST_NAME ||
      peg !== peg.trim() ||
      peg.includes(",") ||
      hasControls(peg),
  );
  if (untypable !== undefined) {
    return `availablePegs holds ${quote(untypable)}, but a peg's name has 1 to ${LONGEST_NAME} characters, with no comma, no control character and no space at either end.`;
  }
  const twice = pegs.find((peg, index) => pegs.indexOf(peg) !== index);
  return twice && `availablePegs must name each peg once, but has ${quote(twice)} twice.`;
}

function faultInBoard(board: Options, length: number): string | undefined {
  const { secret, availablePegs, totalAttempts, distinct, unlimited } = secretsOf(board);
  const unfit = faultInPegs(availablePegs);
  if (unfit !== undefined) return unfit;
  if (secret !== undefined && secret.length !== length) {
    return `length is ${length}, but the secret has ${count(secret.length, "peg")}. Leave length out.`;
  }
  if (length < 1 || length > MOST_PLACES) {
    return `The secret's length must be from 1 to ${MOST_PLACES}, not ${length}.`;
  }
  if (distinct && length > availablePegs.length) {
    return `A distinct code of length ${length} needs as many availablePegs, not ${availablePegs.length}.`;
  }
  if (!availablePegs.some((peg) => mayLead(board, peg))) {
    return "No code may begin with 0, so availablePegs must have another peg.";
  }
  if (totalAttempts > MOST_ATTEMPTS && !unlimited) {
    return `totalAttempts must be at most ${MOST_ATTEMPTS}, not ${totalAttempts}.`;
  }
  return undefined;
}
