import type { Game } from "../core/game.js";
import { fingerprint } from "../core/json.js";
import { applyEntry, openMatch } from "../core/match.js";
import type { MatchRecord } from "../core/record.js";
import { orThrow } from "../core/result.js";
import type { Review, ReviewedMove } from "../core/review.js";
import type { Advisor } from "../core/strategies.js";
import { writeMove } from "../core/text.js";

/** Sets each move beside the best one, judged from what its player could see at the time. */
export function reviewMatch(
  game: Game,
  advisor: Advisor,
  { header, entries }: MatchRecord,
  onProgress?: (fraction: number) => void,
): Review {
  // A long match of a small puzzle comes to the same position again and again.
  const judged = new Map<string, Omit<ReviewedMove, "version">>();
  const moves: ReviewedMove[] = [];
  let match = openMatch(game, header);

  for (const entry of entries) {
    onProgress?.(match.version / entries.length);
    const { seat, version } = entry;
    const view = game.view(match.state, seat);
    match = orThrow(applyEntry(game, match, entry));
    if (entry.type === "undo") continue;

    const { move } = entry;
    const written = (each: unknown): string => writeMove(game.text, each, view, seat);
    const key = fingerprint([seat, view, move]);
    if (!judged.has(key)) {
      const appraisal = advisor.appraise(view, seat, move);
      const bestText = appraisal.best === undefined ? undefined : written(appraisal.best);
      judged.set(key, {
        seat,
        move,
        text: written(move),
        ...appraisal,
        bestText,
        before: advisor.remaining(view, seat),
      });
    }
    moves.push({ version, ...judged.get(key)! });
  }
  return {
    game: game.name,
    seats: header.seats,
    moves,
    outcomes: game.status(match.state).outcomes,
  };
}
