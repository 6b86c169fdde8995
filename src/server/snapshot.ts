import { take } from "../base/sequences.js";
import { latestOf, statusOf } from "../core/match.js";
import { showView } from "../core/show-view.js";
import { writeMove } from "../core/text.js";
import type { Seat, Viewer } from "../core/vocabulary.js";
import type { Board, Snapshot } from "../host/api.js";
import { type HostedMatch, isOpenSeat, type Table } from "./hosted-match.js";
import { Refusal } from "./problem.js";
import { hashOf } from "./secrets.js";

const MOST_LISTED = 100;

/** Whose token it is. Without one it is a spectator, but a wrong one is never taken for none. */
export function viewerOf({ seats }: HostedMatch, token: string | undefined): Viewer {
  if (token === undefined) return "spectator";
  const hash = hashOf(token);
  const seat = seats.findIndex((occupant) => occupant.token === hash);
  if (seat === -1) throw new Refusal(401, "WrongToken", "That token is not for this match.");
  return seat;
}

export function seatOf(hosted: HostedMatch, token: string | undefined): Seat {
  const viewer = viewerOf(hosted, token);
  if (viewer !== "spectator") return viewer;
  throw new Refusal(401, "NoToken", "This needs a seat's token, as Authorization: Bearer ….");
}

/** Nothing of a running match leaves the server but through here and `boardOf`, and so through `view`. */
export function snapshotOf({ game, match, seats }: Table, viewer: Viewer): Snapshot {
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

/** `before` is the version before it, if there is one. */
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
