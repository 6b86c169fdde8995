import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { advisorFor } from "../../bots/advisor.js";
import { reviewMatch } from "../../bots/review.js";
import { printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { reviewLines } from "../../terminal/review.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record } = await openSavedMatch(command);
  const advisor = orThrow(await advisorFor(game));
  const review = await withProgress("Reviewing", (onProgress) =>
    reviewMatch(game, advisor, record, onProgress),
  );
  if (command.opts<{ json?: boolean }>().json) printJson(review);
  else await printAll(reviewLines(review));
}
