// All that an agent is told. It is made from one seat's views, and from what that seat saw of each entry.
import type { Random } from "../../base/random.js";
import { take } from "../../base/sequences.js";
import { flatten, lines, type Styled } from "../../base/styled.js";
import { writeMove } from "../capabilities/text.js";
import type { Game } from "../game.js";
import { latestEntry, type Match, resignationOf, statusOf } from "../match/match.js";
import type { Rejection } from "../rejection.js";
import { seenEvents, seesMove, viewOf } from "../shown/seen.js";
import { showView } from "../shown/show-view.js";
import { tellEntry } from "../shown/telling.js";
import type { GameTypes, Outcome, Seat, Seen } from "../vocabulary.js";

/** Every language can hold such a seed in a plain integer. */
const SEEDS = 2 ** 31;
const MOST_MOVES = 500;
/** Part of a list is of little use, and sending it would be most of the cost of a move. */
const SOME_MOVES = 20;
/** How many of them are also put in words. */
const MOST_WRITTEN = 100;

export interface Opening {
  readonly game: string;
  readonly seat: Seat;
  readonly seats: number;
  /** For the agent's own chance. The match's chance does not come from it. */
  readonly seed: number;
  /** The game's name, its summary, and how to type a move. */
  readonly rules: string;
}

/** A move, an undo or a resignation, as far as one seat may know it. */
export interface SeenEntry<T extends GameTypes = GameTypes> {
  readonly type: "move" | "undo" | "resign";
  readonly seat: Seat;
  readonly move?: T["move"];
  readonly events?: readonly Seen<T["event"]>[];
}

/** What a seat that is to move may know, beside its view. */
export interface Briefing<T extends GameTypes = GameTypes> {
  /** What has happened since it was last asked, in order. Its own moves are among them. */
  readonly seen: readonly SeenEntry<T>[];
  /** All its listed moves, unless there are more than 500. It then has the first 20, and `hasMore`. */
  readonly moves: readonly T["move"][];
  readonly hasMore: boolean;
  /** The news, the position and the moves in words. */
  readonly text: string;
  /** The code of the refusal of its last answer, and the reason in a sentence. */
  readonly rejected?: string;
  readonly message?: string;
}

export interface Closing<T extends GameTypes = GameTypes> {
  readonly outcome: Outcome;
  readonly outcomes: readonly Outcome[];
  readonly scores?: readonly number[];
  /** Marks a match that was cut off. Each seat that stayed has "draw". */
  readonly unfinished?: true;
  readonly view: T["view"];
  readonly seen: readonly SeenEntry<T>[];
}

/** A match's versions, from the last that a seat was told of up to the latest. */
type Versions<T extends GameTypes> = readonly Match<T>[];

export function openingOf(game: Game, { header }: Match, seat: Seat, random: Random): Opening {
  const howToMove = game.text ? game.text.howToMove : "Give a move as it is listed.";
  const rules = flatten(lines([game.title, game.summary, howToMove]));
  return { game: game.name, seat, seats: header.seats, seed: random.int(SEEDS), rules };
}

export function briefingOf<T extends GameTypes>(
  game: Game<T>,
  versions: Versions<T>,
  seat: Seat,
  rejection?: Rejection,
): Briefing<T> {
  const view = game.view(versions.at(-1)!.state, seat);
  const listed = take(game.moves(view, seat), MOST_MOVES + 1);
  const hasMore = listed.length > MOST_MOVES;
  const moves = hasMore ? listed.slice(0, SOME_MOVES) : listed;
  const labels = moves.slice(0, MOST_WRITTEN).map((move) => writeMove(game.text, move, view, seat));
  const news = versions
    .slice(1)
    .map((after, index) => tellEntry(game, versions[index]!, after, seat));
  const position = game.text?.render(view, seat) ?? showView(view);
  return {
    seen: seenIn(game, versions, seat),
    moves,
    hasMore,
    text: flatten(lines([...news, position, movesLine(labels, listed.length > labels.length)])),
    rejected: rejection?.code,
    message: rejection?.message,
  };
}

export function closingOf<T extends GameTypes>(
  game: Game<T>,
  versions: Versions<T>,
  seat: Seat,
): Closing<T> {
  const match = versions.at(-1)!;
  const status = statusOf(game, match);
  const outcomes =
    status.outcomes ??
    Array.from({ length: match.header.seats }, (_, each): Outcome =>
      resignationOf(match, each) ? "lost" : "draw",
    );
  return {
    outcome: outcomes[seat]!,
    outcomes,
    scores: status.scores,
    unfinished: status.outcomes ? undefined : true,
    view: viewOf(game, match, seat),
    seen: seenIn(game, versions, seat),
  };
}

/** A move may have commas or spaces in it, so the list has a separator that few do. */
export function movesLine(labels: readonly string[], hasMore: boolean): Styled {
  return `${hasMore ? "Some of the legal moves" : "Legal moves"}: ${labels.join(" | ")}`;
}

function seenIn<T extends GameTypes>(
  game: Game<T>,
  versions: Versions<T>,
  viewer: Seat,
): SeenEntry<T>[] {
  return versions.slice(1).map((match) => {
    const entry = latestEntry(match)!;
    const events = seenEvents(game, entry, viewer);
    return {
      type: entry.type,
      seat: entry.seat,
      ...(entry.type === "move" && seesMove(game, entry, viewer) && { move: entry.move }),
      ...(events.length > 0 && { events }),
    };
  });
}
