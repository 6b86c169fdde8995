import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { reviewMatch } from "../../bots/review.js";
import { printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { reviewLines } from "../../terminal/review.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command);
  const review = orThrow(
    await withProgress("Reviewing", (onProgress) => reviewMatch(game, record, { onProgress })),
  );
  if (command.opts<{ json?: boolean }>().json) printJson(review);
  else await printAll(reviewLines(review));
}
