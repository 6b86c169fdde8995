import { take } from "../../base/sequences.js";
import { latestOf, type Match, statusOf } from "../../core/match.js";
import { showView } from "../../core/show-view.js";
import { writeMove } from "../../core/text.js";
import type { Viewer } from "../../core/vocabulary.js";
import type { Board, Snapshot } from "../api.js";
import { haveBotsStopped, isOpenSeat, type SeatedMatch } from "../matches/hosted-match.js";

const MOST_LISTED = 100;

/** A running match leaves the host only through this and `boardOf`, so `view` hides its secrets. */
export function snapshotOf(seated: SeatedMatch, viewer: Viewer): Snapshot {
  const { game, match, seats } = seated;
  const { toMove = [], outcomes: byTodaysRules } = statusOf(game, match);
  // Changed rules may end a match at a version after which it went on.
  const outcomes = seated.isPast ? undefined : byTodaysRules;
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
      game.undo === true &&
      outcomes === undefined &&
      viewer !== "spectator" &&
      latestOf(match, viewer) !== undefined,
    seats: seats.map((occupant) => ({
      joined: !isOpenSeat(occupant),
      name: occupant.name,
      bot: occupant.bot,
    })),
    botsStopped: (outcomes === undefined && haveBotsStopped(seated)) || undefined,
    view: game.view(match.state, viewer),
  };
}

/** Throws unless everyone can be shown the position. A stored one that could not would lock them out. */
export function requireViews({ game, match, seats }: SeatedMatch, alreadyShown?: Viewer): void {
  for (const viewer of [...seats.keys(), "spectator" as const])
    if (viewer !== alreadyShown) JSON.stringify(game.view(match.state, viewer));
}

/**
 * `before` is the previous version, from which the latest move is described. A part in which the
 * game fails is left out, and given to `onFault`, so that the viewer can still play.
 */
export function boardOf(
  { game, match }: SeatedMatch,
  before: Match | undefined,
  viewer: Viewer,
  onFault: (thrown: unknown) => void,
): Board {
  function part<Value>(make: () => Value): Value | undefined {
    try {
      return make();
    } catch (thrown) {
      return void onFault(thrown);
    }
  }

  const { text } = game;
  const view = game.view(match.state, viewer);
  const seat = statusOf(game, match).toMove?.find((each) => each === viewer);
  const listed =
    seat === undefined ? [] : (part(() => take(game.moves(view, seat), MOST_LISTED + 1)) ?? []);
  const labelled = (words: typeof text): Board["moves"] =>
    listed
      .slice(0, MOST_LISTED)
      .map((move) => ({ move, label: writeMove(words, move, view, seat!) }));

  const { entry } = match;
  const turn = before &&
    entry?.type === "move" && {
      seat: entry.seat,
      move: entry.seat === viewer ? entry.move : undefined,
    };
  return {
    version: match.version,
    text: part(() => text?.render(view, viewer)) ?? showView(view),
    news: turn
      ? part(() =>
          text?.describe?.({ ...turn, before: game.view(before.state, viewer), after: view }),
        )
      : undefined,
    howToMove: text && (text.howToMove ?? "Type a move."),
    moves: part(() => labelled(text)) ?? labelled(undefined),
    hasMore: listed.length > MOST_LISTED,
  };
}
