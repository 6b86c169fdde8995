import { fingerprint } from "../base/json.js";
import { orThrow } from "../base/result.js";
import type { Game } from "../core/game.js";
import { applyEntry, openMatch, statusOf } from "../core/match.js";
import type { Review, ReviewedMove } from "../core/review.js";
import type { Advisor } from "../core/strategies.js";
import { writeMove } from "../core/text.js";
import type { Seat } from "../core/vocabulary.js";
import type { MatchRecord } from "../record/record.js";

/** A move, with all that its player could see. */
interface PlayedMove {
  readonly seat: Seat;
  readonly view: unknown;
  readonly move: unknown;
}

/** Sets each move beside the best one, judged from what its player could see at the time. */
export function reviewMatch(
  game: Game,
  advisor: Advisor,
  { header, entries }: MatchRecord,
  onProgress?: (fraction: number) => void,
): Review {
  // A long match of a small puzzle comes to the same position again and again.
  const choices = new Map<string, PlayedMove>();
  const made: { readonly version: number; readonly choice: PlayedMove }[] = [];
  let match = openMatch(game, header);

  for (const entry of entries) {
    const { seat, version } = entry;
    const view = game.view(match.state, seat);
    match = orThrow(applyEntry(game, match, entry));
    if (entry.type === "undo") continue;
    const key = fingerprint([seat, view, entry.move]);
    if (!choices.has(key)) choices.set(key, { seat, view, move: entry.move });
    made.push({ version, choice: choices.get(key)! });
  }

  // From the end, where a win is near, so that an advisor's bounded work goes where it can be exact.
  const judged = new Map<PlayedMove, Omit<ReviewedMove, "version">>();
  for (const choice of [...choices.values()].toReversed()) {
    onProgress?.(judged.size / choices.size);
    judged.set(choice, judge(game, advisor, choice));
  }
  return {
    game: game.name,
    seats: header.seats,
    moves: made.map(({ version, choice }) => ({ version, ...judged.get(choice)! })),
    outcomes: statusOf(game, match).outcomes,
  };
}

function judge(
  game: Game,
  advisor: Advisor,
  { seat, view, move }: PlayedMove,
): Omit<ReviewedMove, "version"> {
  const written = (each: unknown): string => writeMove(game.text, each, view, seat);
  const appraisal = advisor.appraise(view, seat, move);
  const bestText = appraisal.best === undefined ? undefined : written(appraisal.best);
  return {
    seat,
    move,
    text: written(move),
    ...appraisal,
    bestText,
    before: advisor.remaining(view, seat),
  };
}
