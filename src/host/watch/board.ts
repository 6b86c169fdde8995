import { take } from "../../base/sequences.js";
import { writeMove } from "../../core/capabilities/text.js";
import { type Match, statusOf } from "../../core/match/match.js";
import { seenTurn, viewOf } from "../../core/shown/seen.js";
import { showView } from "../../core/shown/show-view.js";
import type { Viewer } from "../../core/vocabulary.js";
import type { Board } from "../api.js";
import type { SeatedMatch } from "../matches/seated-match.js";
import type { Part } from "./parts.js";

const MOST_LISTED = 100;

/** `before` is the previous version, from which the latest move is described. */
export function boardOf(
  { game, match }: SeatedMatch,
  before: Match | undefined,
  viewer: Viewer,
  part: Part,
): Board {
  const { text } = game;
  const view = viewOf(game, match, viewer);
  const seat = statusOf(game, match).toMove?.find((each) => each === viewer);
  const listed =
    seat === undefined ? [] : (part(() => take(game.moves(view, seat), MOST_LISTED + 1)) ?? []);
  const labelled = (words: typeof text): Board["moves"] =>
    listed
      .slice(0, MOST_LISTED)
      .map((move) => ({ move, label: writeMove(words, move, view, seat!) }));

  const turn = before && part(() => seenTurn(game, before, match, viewer));
  return {
    version: match.version,
    text: part(() => text?.render(view, viewer)) ?? showView(view),
    news: turn && part(() => text?.describe?.(turn)),
    howToMove: text && (text.howToMove ?? "Type a move."),
    moves: part(() => labelled(text)) ?? labelled(undefined),
    hasMore: listed.length > MOST_LISTED,
  };
}
