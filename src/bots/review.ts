import { fingerprint } from "../base/json.js";
import { quote } from "../base/phrases.js";
import { err, ok, orThrow, type Result } from "../base/result.js";
import { applyEntry, gameForReplay } from "../core/apply.js";
import { hasNoSecrets } from "../core/capabilities.js";
import type { Game } from "../core/game.js";
import { type Match, openMatch, resignationOf, statusOf } from "../core/match.js";
import type { Review, ReviewedMove } from "../core/review.js";
import type { Advisor } from "../core/strategies.js";
import { writeMove } from "../core/text.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import { historyOf, type MatchRecord } from "../record/record.js";
import { advisorFor } from "./advisor.js";

/** A move, with all that its player could see. */
interface PlayedMove {
  readonly seat: Seat;
  readonly view: unknown;
  readonly move: unknown;
}

/** How a match is reviewed. */
export interface ReviewSettings {
  /** Reviews this seat's moves alone. Without it, an unfinished match with secrets has none reviewed. */
  readonly seat?: Seat;
  /** Is called before each move is judged, with the fraction of them that is done. */
  readonly onProgress?: (fraction: number) => void;
}

/**
 * Compares each move of a match with the best one, judged from what its player could see at the time.
 * It uses the game's `strategies`, or else a general search, which needs `sample`. The failure says
 * what the game lacks.
 */
export async function reviewMatch<T extends GameTypes>(
  game: Game<T>,
  record: MatchRecord<NoInfer<T>>,
  settings: ReviewSettings = {},
): Promise<Result<Review<T["move"]>, string>> {
  if (record.header.game !== game.name)
    return err(`This is a match of ${quote(record.header.game)}, not of ${game.name}.`);
  const advisor = await advisorFor(game);
  return advisor.ok ? ok(reviewBy(game, advisor.value, record, settings)) : advisor;
}

/** Whether one seat's moves, and the better ones that it had, could tell another seat a secret. */
export function hasLiveSecrets(game: Game, match: Match): boolean {
  return (
    !hasNoSecrets(game) && match.header.seats > 1 && statusOf(game, match).outcomes === undefined
  );
}

export function reviewBy(
  game: Game,
  advisor: Advisor,
  record: MatchRecord,
  { seat: only, onProgress }: ReviewSettings = {},
): Review {
  const { header, entries } = record;
  // A long match of a small puzzle comes to the same position again and again.
  const choices = new Map<string, PlayedMove>();
  const made: { readonly version: number; readonly choice: PlayedMove }[] = [];
  const replayed = gameForReplay(game, entries);
  let match = openMatch(game, header);

  for (const entry of historyOf(record)) {
    const { seat, version } = entry;
    const view = game.view(match.state, seat);
    match = orThrow(applyEntry(replayed, match, entry));
    if (entry.type !== "move" || resignationOf(match, seat)) continue;
    const key = fingerprint([seat, view, entry.move]);
    if (!choices.has(key)) choices.set(key, { seat, view, move: entry.move });
    made.push({ version, choice: choices.get(key)! });
  }

  const isSecret = hasLiveSecrets(game, match);
  const isReviewed = ({ seat }: PlayedMove): boolean =>
    only === undefined ? !isSecret : seat === only;
  const reviewed = [...choices.values()].filter(isReviewed);

  // Judge from the end, where a win is near, so that the advisor spends its limited work on the
  // moves that it can judge exactly.
  const judged = new Map<PlayedMove, Omit<ReviewedMove, "version">>();
  for (const choice of reviewed.toReversed()) {
    onProgress?.(judged.size / reviewed.length);
    judged.set(choice, judge(game, advisor, choice));
  }
  const { outcomes, scores } = statusOf(game, match);
  return {
    game: game.name,
    seats: header.seats,
    moves: made
      .filter(({ choice }) => isReviewed(choice))
      .map(({ version, choice }) => ({ version, ...judged.get(choice)! })),
    outcomes,
    ...(scores && { scores }),
    ...(isSecret && { withheld: whyWithheld(only) }),
  };
}

function whyWithheld(only: Seat | undefined): string {
  const shown =
    only === undefined ? "no move is shown" : `only the moves of seat ${only} are shown`;
  return `The match is not over, and a review could tell what a seat is hiding, so ${shown}.`;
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
