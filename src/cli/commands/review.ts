import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { hasLiveSecrets, reviewMatch } from "../../bots/review.js";
import { print, printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { reviewLines } from "../../terminal/review.js";
import { notesOf } from "../notes.js";
import { openSavedMatch } from "../saved-match.js";
import { onlyPerson, requireSeat } from "../seats.js";

export async function run(command: Command): Promise<void> {
  const { game, record, match } = await openSavedMatch(command);
  const { header } = record;
  const own = hasLiveSecrets(game, match)
    ? onlyPerson(header.seats, notesOf(header).seating)
    : undefined;
  const { as: seat = own, json } = command.opts<{ as?: number; json?: boolean }>();
  if (seat !== undefined) requireSeat(seat, header.seats);
  const review = orThrow(
    await withProgress("Reviewing", (onProgress) =>
      reviewMatch(game, record, { seat, onProgress }),
    ),
  );
  if (json) printJson(review);
  else if (review.withheld && seat === undefined)
    print(`${review.withheld}\nTo review your own moves, name your seat with --as.`);
  else await printAll(reviewLines(review));
}
