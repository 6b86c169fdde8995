import { ok, type Random, type Rejection, rejectOptions, type Result } from "turnwise";
import { checked, count, hasControls, quote, range } from "turnwise/base";
import * as z from "zod";
import type { Terms } from "./commands.js";
import { faultInTerms } from "./execute.js";
import { palette } from "./palette.js";
import type { Code, Peg } from "./values.js";

const MOST_PLACES = 16;
export const MOST_PEGS = 36;
const MOST_ATTEMPTS = 1000;
const LONGEST_NAME = 100;

export const code = z.array(z.string()).readonly();

export const options = z.object({
  secret: code.optional().describe("the code to find; without it, one is drawn"),
  length: z.int().optional().describe("places in the code: 4, or as many as the secret has"),
  availablePegs: code.default(palette(6)),
  totalAttempts: z
    .int()
    .default(12)
    .meta({ flag: "attempts", description: "how many guesses are allowed" }),
  distinct: z.boolean().default(false).describe("forbid repeats, as in Bulls and Cows"),
});

export const terms = z.object({
  secret: code,
  totalAttempts: z.int(),
  availablePegs: code,
  distinct: z.boolean(),
});

/** The options completed. `length` is kept for those who read a setup as options. */
export const setup = checked(
  terms.extend({ length: z.int() }),
  (dealt) => faultInBoard(dealt, dealt.length) ?? faultInTerms(dealt),
);

type Options = z.output<typeof options>;

export function deal(chosen: Options, random: Random): Result<z.output<typeof setup>, Rejection> {
  const { availablePegs, totalAttempts, distinct } = chosen;
  const length = chosen.length ?? chosen.secret?.length ?? 4;
  const unfit = faultInBoard(chosen, length);
  if (unfit !== undefined) return rejectOptions(unfit);

  const secret = chosen.secret ?? drawCode(chosen, length, random);
  const dealt = { secret, length, availablePegs, totalAttempts, distinct };
  const fault = faultInTerms(dealt);
  return fault === undefined ? ok(dealt) : rejectOptions(fault);
}

export function drawCode(
  { availablePegs, distinct }: Pick<Terms, "availablePegs" | "distinct">,
  length: number,
  random: Random,
): Code {
  if (distinct) return random.shuffle(availablePegs).slice(0, length);
  return range(length).map(() => random.pick(availablePegs));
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

function faultInBoard(
  { secret, availablePegs, totalAttempts, distinct }: Options,
  length: number,
): string | undefined {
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
  if (totalAttempts > MOST_ATTEMPTS) {
    return `totalAttempts must be at most ${MOST_ATTEMPTS}, not ${totalAttempts}.`;
  }
  return undefined;
}
