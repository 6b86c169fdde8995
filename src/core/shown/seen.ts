import { hasNoSecrets } from "../capabilities/capabilities.js";
import type { Turn } from "../capabilities/text.js";
import { fitting } from "../capabilities/variants.js";
import type { Game } from "../game.js";
import { type AnyEntry, endedBy, eventsIn, type Match } from "../match/match.js";
import type { GameTypes, Seen, Viewer } from "../vocabulary.js";

/** All that a viewer may know of a match's position. One that was given up may show its secrets. */
export function viewOf<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
): T["view"] {
  const reveal = fitting(game, "reveal");
  return reveal && wasCutShort(game, match)
    ? reveal(match.state, viewer)
    : game.view(match.state, viewer);
}

/** Whether the match is over although its rules would go on. What a game says of its end does not fit then. */
export function wasCutShort<T extends GameTypes>(game: Game<T>, match: Match<T>): boolean {
  return (
    match.resignations !== undefined &&
    endedBy(game, match) !== undefined &&
    game.status(match.state).outcomes === undefined
  );
}

/** Whether the game's `text.ending` can tell of this match: it needs the view of one that is over. */
export function fitsOwnEnding<T extends GameTypes>(game: Game<T>, match: Match<T>): boolean {
  return fitting(game, "reveal") !== undefined || !wasCutShort(game, match);
}

/** What a viewer may see of an entry's events: all of them in a game that hides nothing, and by default none. */
export function seenEvents<T extends GameTypes>(
  game: Game<T>,
  entry: AnyEntry<T>,
  viewer: Viewer,
): readonly Seen<T["event"]>[] {
  const events = eventsIn(entry);
  const viewEvent = fitting(game, "viewEvent");
  if (viewEvent === undefined) return hasNoSecrets(game) ? events : [];
  return events
    .map((event) => viewEvent(event, viewer, entry.seat))
    .filter((seen) => seen !== undefined);
}

/** Whether a viewer may know which move an entry was: its maker may, and anyone if the game hides nothing. */
export function seesMove(game: Pick<Game, "sample">, { seat }: AnyEntry, viewer: Viewer): boolean {
  return seat === viewer || hasNoSecrets(game);
}

/** The move that led from one match to the next, as a viewer saw it. */
export function seenTurn<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  after: Match<T>,
  viewer: Viewer,
): Turn<T["view"], T["move"], T["event"]> | undefined {
  const { entry } = after;
  if (entry?.type !== "move") return undefined;
  return {
    seat: entry.seat,
    ...(entry.seat === viewer && { move: entry.move }),
    events: seenEvents(game, entry, viewer),
    before: game.view(before.state, viewer),
    after: game.view(after.state, viewer),
  };
}
