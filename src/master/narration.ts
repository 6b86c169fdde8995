import { listOf } from "../base/phrases.js";
import { lines, type Styled, styled } from "../base/styled.js";
import { type Text, writeMove } from "../core/capabilities/text.js";
import type { Game } from "../core/game.js";
import { type AnyEntry, hasStandIn, latestEntry, type Match } from "../core/match/match.js";
import { seenTurn } from "../core/shown/seen.js";
import { tellEntry, tellResignation } from "../core/shown/telling.js";
import type { GameTypes, Viewer } from "../core/vocabulary.js";
import { plainText } from "./plain-text.js";

export function textOf<T extends GameTypes>(game: Game<T>): Text<T["view"], T["move"]> {
  return game.text ?? plainText(game);
}

/** What the game is, and how to move, in two lines. */
export function rulesOf<T extends GameTypes>(game: Game<T>): Styled {
  return lines([game.summary, textOf(game).howToMove]);
}

/** What can be typed in place of a move. */
export function commandsOf(game: Pick<Game, "undo">, asides: readonly string[]): Styled {
  const commands = [...asides, ...(game.undo ? ["undo"] : []), "quit"];
  return styled("dim", `You can also type ${listOf(commands, "or")}.`);
}

/** What is printed before a game's first position. `asides` are further words that can be typed. */
export function introOf<T extends GameTypes>(game: Game<T>, asides: readonly string[]): Styled {
  const { intro } = textOf(game);
  return intro ?? lines([styled("bold", game.title), rulesOf(game), commandsOf(game, asides)]);
}

/** What the entry between two matches did, as far as the viewer may know. */
export function describeEntry<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  after: Match<T>,
  viewer: Viewer,
): Styled | undefined {
  const entry = latestEntry(after)!;
  const isOwn = entry.seat === viewer;
  if (entry.type === "resign") {
    const told = tellResignation(entry, after.header.seats, isOwn ? "You" : undefined);
    return [told, hasStandIn(game, after, entry.seat) ? " A bot takes the seat." : ""];
  }
  if (!isOwn) return tellEntry(game, before, after, viewer);
  // People know what they have just typed, so their own moves need only the game's description.
  const turn = seenTurn(game, before, after, viewer);
  return turn === undefined ? "Taken back." : game.text?.describe?.(turn);
}

export function typedMove<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  entry: AnyEntry<T>,
): string {
  if (entry.type !== "move") return entry.type;
  const view = game.view(before.state, entry.seat);
  return writeMove(game.text, entry.move, view, entry.seat);
}

/** News, if there is any, and then a position, each followed by an empty line. */
export function screen(news: readonly Styled[], position: Styled): Styled {
  return [news.map((item) => [item, "\n"]), "\n", position, "\n"];
}
