import { take } from "../../base/sequences.js";
import { writeMove } from "../../core/capabilities/text.js";
import { type Match, statusOf } from "../../core/match/match.js";
import { seenTurn, viewOf } from "../../core/shown/seen.js";
import { showView } from "../../core/shown/show-view.js";
import type { Viewer } from "../../core/vocabulary.js";
import type { Board } from "../api.js";
import type { SeatedMatch } from "../matches/seated-match.js";
import type { Tolerate } from "./tolerate.js";

const MOST_LISTED = 100;

/** `before` is the previous version, from which the latest move is described. */
export function boardOf(
  { game, match }: SeatedMatch,
  before: Match | undefined,
  viewer: Viewer,
  tolerate: Tolerate,
): Board {
  const { text } = game;
  const view = viewOf(game, match, viewer);
  const seat = statusOf(game, match).toMove?.find((each) => each === viewer);
  const listed =
    seat === undefined ? [] : (tolerate(() => take(game.moves(view, seat), MOST_LISTED + 1)) ?? []);
  const labelled = (words: typeof text): Board["moves"] =>
    listed
      .slice(0, MOST_LISTED)
      .map((move) => ({ move, label: writeMove(words, move, view, seat!) }));

  const turn = before && tolerate(() => seenTurn(game, before, match, viewer));
  return {
    version: match.version,
    text: tolerate(() => text?.render(view, viewer)) ?? showView(view),
    news: turn && tolerate(() => text?.describe?.(turn)),
    howToMove: text && (text.howToMove ?? "Type a move."),
    moves: tolerate(() => labelled(text)) ?? labelled(undefined),
    hasMore: listed.length > MOST_LISTED,
  };
}
