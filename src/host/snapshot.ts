import { take } from "../base/sequences.js";
import { latestOf, statusOf } from "../core/match.js";
import { showView } from "../core/show-view.js";
import { writeMove } from "../core/text.js";
import type { Viewer } from "../core/vocabulary.js";
import type { Board, Snapshot } from "./api.js";
import { type HostedMatch, isOpenSeat, type SeatedMatch } from "./hosted-match.js";

const MOST_LISTED = 100;

/** A running match leaves the host only through this and `boardOf`, so `view` hides its secrets. */
export function snapshotOf({ game, match, seats }: SeatedMatch, viewer: Viewer): Snapshot {
  const { toMove = [], outcomes } = statusOf(game, match);
  return {
    id: match.header.id,
    game: game.name,
    version: match.version,
    seat: viewer,
    outcome:
      outcomes === undefined ? "playing" : viewer === "spectator" ? "over" : outcomes[viewer]!,
    outcomes,
    toMove,
    canUndo:
      outcomes === undefined && viewer !== "spectator" && latestOf(match, viewer) !== undefined,
    seats: seats.map((occupant) => ({
      joined: !isOpenSeat(occupant),
      name: occupant.name,
      bot: occupant.bot,
    })),
    view: game.view(match.state, viewer),
  };
}

/** `before` is the previous version, from which the latest move is described. */
export function boardOf(
  { game, match }: HostedMatch,
  before: HostedMatch | undefined,
  viewer: Viewer,
): Board {
  const { text } = game;
  const view = game.view(match.state, viewer);
  const seat = statusOf(game, match).toMove?.find((each) => each === viewer);
  const listed = seat === undefined ? [] : take(game.moves(view, seat), MOST_LISTED + 1);

  const { entry } = match;
  const turn = before &&
    entry?.type === "move" && {
      seat: entry.seat,
      move: entry.seat === viewer ? entry.move : undefined,
    };
  return {
    version: match.version,
    text: text?.render(view, viewer) ?? showView(view),
    news: turn
      ? text?.describe?.({ ...turn, before: game.view(before.match.state, viewer), after: view })
      : undefined,
    howToMove: text && (text.howToMove ?? "Type a move."),
    moves: listed
      .slice(0, MOST_LISTED)
      .map((move) => ({ move, label: writeMove(text, move, view, seat!) })),
    hasMore: listed.length > MOST_LISTED,
  };
}
