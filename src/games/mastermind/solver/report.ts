import { defineSolver, type Solution, type Solver, styled } from "turnwise";
import { count, drawHistogram, grouped, mapError, orThrow } from "turnwise/base";
import * as z from "zod";
import { secretsOf } from "../house-rules.js";
import { formatCode, parseCode } from "../notation.js";
import { attempts } from "../options.js";
import type { MastermindTypes } from "../rules.js";
import { type CodeSpace, countCodes } from "./codes.js";
import { type SolveRequest, solve, STRATEGIES } from "./index.js";
import { DEFAULT_LIMITS, describeNeed } from "./limits.js";
import { type TreeJson, treeToJson } from "./tree.js";

/** Past the heap, Node would die before the solver's own limit was met. */
const USABLE_HEAP = 0.8;

const positive = z.int().min(1);
const schema = z.object({
  strategy: z
    .enum(STRATEGIES)
    .default("knuth")
    .meta({ description: "how to guess", placeholder: "name" }),
  maxGuesses: positive.optional().describe("the most guesses that any code may take"),
  opening: z
    .string()
    .optional()
    .meta({ description: "the first guess, typed like a guess", placeholder: "code" }),
  tree: z
    .string()
    .optional()
    .meta({ description: "write the decision tree as JSON", placeholder: "file" }),
  maxCodes: positive.default(DEFAULT_LIMITS.codes).describe("the largest board to take on"),
  maxMegabytes: positive
    .optional()
    .describe(`memory for the solver (default: ${DEFAULT_LIMITS.megabytes})`),
  // These two are the game's flags. Only when they are typed do they say anything of a strategy.
  totalAttempts: attempts.optional().meta({ flag: "attempts" }),
  secret: z.string().optional(),
});

export const solver: Solver<MastermindTypes> = defineSolver({
  flags: schema,

  solve({ match, flags, heapMegabytes, onProgress, writerTo }) {
    const limit = flags.totalAttempts === "unlimited" ? undefined : flags.totalAttempts;
    const { strategy, maxGuesses = limit, maxCodes: codes } = flags;
    if (flags.secret !== undefined)
      throw new Error('A strategy is for every secret. To try one on a code, use "turnwise eval".');
    const megabytes = withinHeap(flags.maxMegabytes, Math.floor(USABLE_HEAP * heapMegabytes));
    const write = flags.tree === undefined ? undefined : writerTo(flags.tree);

    const { length, availablePegs } = match.header.setup;
    const typed =
      flags.opening === undefined ? undefined : parseCode(flags.opening, availablePegs, length);
    const opening = typed && orThrow(mapError(typed, (why) => `--opening: ${why}`));
    const { tree, ...solution } = solveMastermind(
      { ...match.header.setup, secretLength: length },
      { strategy, opening, maxGuesses, limits: { codes, megabytes }, onProgress },
    );
    if (tree && write) write(`${JSON.stringify(tree())}\n`);
    return solution;
  },
});

function withinHeap(megabytes: number | undefined, heap: number): number {
  if (megabytes === undefined) return Math.min(DEFAULT_LIMITS.megabytes, heap);
  if (megabytes <= heap) return megabytes;
  throw new Error(
    `--max-megabytes can be at most ${heap}, unless Node's heap is raised too, as by NODE_OPTIONS=--max-old-space-size=${2 * megabytes}.`,
  );
}

/** `tree` is there where a strategy was found. */
function solveMastermind(
  board: CodeSpace,
  request: SolveRequest,
): Solution & { readonly tree?: () => TreeJson } {
  const { strategy, maxGuesses = Infinity } = request;
  const found = solve(board, request);
  switch (found.status) {
    case "solved": {
      const { total, worst, opening, histogram } = found;
      const average = Number(found.average.toFixed(3));
      const lines = [
        styled(
          "bold",
          `${strategy} finds each of ${count(countCodes(secretsOf(board)), "code")} in at most ${count(worst, "guess", "guesses")}.`,
        ),
        `That is ${grouped(total)} in all, and ${average} on average. It opens with ${formatCode(opening)}.`,
        drawHistogram(histogram),
      ];
      const json = { total, worst, average, opening, histogram, strategy };
      return { status: "solved", json, lines, tree: () => treeToJson(board, found.tree) };
    }
    case "impossible": {
      const within = `finds every code within ${count(maxGuesses, "guess", "guesses")}`;
      const opened = request.opening ? " with that opening" : "";
      const reason =
        found.worst === undefined
          ? `No strategy${opened} ${within}.`
          : `${strategy} needs up to ${found.worst} guesses. The strategy optimal tells whether any ${within}.`;
      // A heuristic's failure proves nothing about the board.
      const solvable = found.worst === undefined ? false : null;
      const json = { solvable, worst: found.worst, strategy, reason };
      return { status: "unsolvable", json, lines: [reason] };
    }
    case "beyond-limit": {
      const { limit, allowed } = found;
      const reason = `This board ${limit === "codes" ? "has" : "needs"} ${describeNeed(found)}, and the limit is ${grouped(allowed)}. Raise it with --max-${limit}.`;
      return {
        status: "inconclusive",
        json: { inconclusive: true, strategy, reason },
        lines: [`Inconclusive. ${reason}`],
      };
    }
  }
}
