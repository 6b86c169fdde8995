import { getHeapStatistics } from "node:v8";
import type { Command } from "commander";
import { mapError, orThrow } from "../../base/result.js";
import type { Match } from "../../core/match.js";
import type { Solution } from "../../core/solver.js";
import { parseCode } from "../../games/mastermind/notation.js";
import { setup } from "../../games/mastermind/options.js";
import type { Strategy } from "../../games/mastermind/solver/index.js";
import { DEFAULT_LIMITS } from "../../games/mastermind/solver/limits.js";
import { solveMastermind } from "../../games/mastermind/solver/report.js";
import { checkWritable, MEBIBYTE, writeTextFile } from "../../terminal/text-file.js";

interface Flags {
  strategy?: Strategy;
  maxGuesses?: number;
  attempts?: number;
  secret?: string;
  opening?: string;
  tree?: string;
  maxCodes?: number;
  maxMegabytes?: number;
}

export function solveFromFlags(
  command: Command,
  match: Match,
  onProgress: (fraction: number) => void,
): Solution {
  const flags = command.opts<Flags>();
  const { strategy = "knuth", maxGuesses = flags.attempts, maxCodes: codes, tree: file } = flags;
  if (flags.secret !== undefined)
    throw new Error('A strategy is for every secret. To try one on a code, use "turnwise eval".');
  const megabytes = withinHeap(flags.maxMegabytes);
  if (file !== undefined) orThrow(checkWritable(file));

  const { length, availablePegs, distinct } = setup.parse(match.header.setup);
  const typed =
    flags.opening === undefined ? undefined : parseCode(flags.opening, availablePegs, length);
  const opening = typed && orThrow(mapError(typed, (why) => `--opening: ${why}`));
  const request = { strategy, opening, maxGuesses, limits: { codes, megabytes }, onProgress };
  const { tree, ...solution } = solveMastermind(
    { secretLength: length, availablePegs, distinct },
    request,
  );
  if (tree && file !== undefined) orThrow(writeTextFile(file, `${JSON.stringify(tree())}\n`));
  return solution;
}

/** Past the heap, Node would die before the solver's own limit was met. */
function withinHeap(megabytes: number | undefined): number {
  const heap = Math.floor((0.8 * getHeapStatistics().heap_size_limit) / MEBIBYTE);
  if (megabytes === undefined) return Math.min(DEFAULT_LIMITS.megabytes, heap);
  if (megabytes <= heap) return megabytes;
  throw new Error(
    `--max-megabytes can be at most ${heap}, unless Node's heap is raised too, as by NODE_OPTIONS=--max-old-space-size=${2 * megabytes}.`,
  );
}
