import { listOf } from "../base/phrases.js";
import { lines, type Styled, styled } from "../base/styled.js";
import { isOpen } from "../core/capabilities.js";
import type { Game } from "../core/game.js";
import type { Entry, Match } from "../core/match.js";
import { type Text, writeMove } from "../core/text.js";
import type { GameTypes, Outcome, Viewer } from "../core/vocabulary.js";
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
  const entry = after.entry!;
  const isOwn = entry.seat === viewer;
  if (entry.type === "undo") return isOwn ? "Taken back." : `Seat ${entry.seat} took a move back.`;
  const described = textOf(game).describe?.({
    seat: entry.seat,
    ...(isOwn && { move: entry.move }),
    before: game.view(before.state, viewer),
    after: game.view(after.state, viewer),
  });
  if (described !== undefined || isOwn) return described;
  return `Seat ${entry.seat} ${isOpen(game) ? `played ${typedMove(game, before, entry)}` : "has moved"}.`;
}

export function typedMove<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  entry: Entry<T>,
): string {
  if (entry.type === "undo") return "undo";
  const view = game.view(before.state, entry.seat);
  return writeMove(game.text, entry.move, view, entry.seat);
}

/** The last screen. `news` is what the viewer has not been told yet. */
export function endingOf<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  outcomes: readonly Outcome[],
  viewer: Viewer,
  news: readonly Styled[],
): Styled {
  const text = textOf(game);
  const view = game.view(match.state, viewer);
  return (
    text.ending?.(view, outcomes, viewer) ?? [
      screen(news, text.render(view, viewer)),
      "\n",
      verdict(outcomes, viewer),
    ]
  );
}

/** News, if there is any, and then a position, each followed by an empty line. */
export function screen(news: readonly Styled[], position: Styled): Styled {
  return [news.map((item) => [item, "\n"]), "\n", position, "\n"];
}

export function verdict(outcomes: readonly Outcome[], viewer: Viewer): Styled {
  const winners = outcomes.flatMap((outcome, seat) => (outcome === "won" ? [String(seat)] : []));
  const own = viewer === "spectator" ? undefined : outcomes[viewer];
  if (own === "won") return styled("bold", "You won.");
  const others = `${winners.length === 1 ? "Seat" : "Seats"} ${listOf(winners, "and")} won.`;
  if (own === "lost")
    return styled("bold", winners.length > 0 ? `You lost. ${others}` : "You lost.");
  if (winners.length > 0) return styled("bold", others);
  return styled("bold", outcomes.includes("draw") ? "It is a draw." : "Nobody won.");
}
