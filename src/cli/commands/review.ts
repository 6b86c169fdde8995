import type { Command } from "commander";
import { orThrow } from "../../base/result.js";
import { map } from "../../base/sequences.js";
import { advisorFor } from "../../bots/advisor.js";
import { hasLiveSecrets, planReview } from "../../bots/played-moves.js";
import { reviewBy } from "../../bots/review.js";
import { reviewerOf } from "../../bots/reviewer.js";
import { requireSeat } from "../../core/match/match.js";
import { print, printAll, printJson } from "../../terminal/messages.js";
import { withProgress } from "../../terminal/progress.js";
import { reviewLines } from "../../terminal/review.js";
import { notesOf } from "../notes.js";
import { onlyPerson } from "../players/seats.js";
import { openSavedMatch } from "../saved-match.js";

export async function run(command: Command): Promise<void> {
  const { game, record, match } = await openSavedMatch(command);
  const { header } = record;
  const own = hasLiveSecrets(game, match)
    ? onlyPerson(header.seats, notesOf(header).seating)
    : undefined;
  const { as: seat = own, json } = command.opts<{ as?: number; json?: boolean }>();
  if (seat !== undefined) requireSeat(seat, header.seats);
  const advisor = orThrow(await advisorFor(game));
  if (json) {
    return printJson(
      await withProgress("Reviewing", (onProgress) =>
        reviewBy(game, advisor, record, { seat, onProgress }),
      ),
    );
  }

  const { summary, moves } = planReview(game, record, { seat });
  if (summary.withheld && seat === undefined)
    return print(`${summary.withheld}\nTo review your own moves, name your seat with --as.`);
  await printAll(reviewLines(summary, map(moves, reviewerOf(game, advisor).judge), match.version));
}
