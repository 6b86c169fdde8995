import type { Game } from "../core/game.js";
import { applyEntry, type Entry, type Match, openMatch } from "../core/match.js";
import { count } from "../core/phrases.js";
import type { MatchRecord } from "../core/record.js";
import { orThrow } from "../core/rejection.js";
import { type Styled, styled } from "../core/styled.js";
import type { GameTypes, Viewer } from "../core/vocabulary.js";
import { describeEntry, screen, textOf, verdict } from "./narration.js";

/** A match move by move, a screen at a time, through one viewer's eyes. */
export function* replayScreens<T extends GameTypes>(
  game: Game<T>,
  { header, entries }: MatchRecord<T>,
  viewer: Viewer,
): Iterable<Styled> {
  const show = (match: Match<T>, news: readonly Styled[]): Styled => {
    const text = textOf(game);
    const view = game.view(match.state, viewer);
    const { outcomes } = game.status(match.state);
    const ending = outcomes && [
      "\n",
      text.ending?.(view, outcomes, viewer) ?? verdict(outcomes, viewer),
    ];
    return [screen(news, text.render(view, viewer)), ending ?? ""];
  };

  let match = openMatch(game, header);
  yield styled("bold", `${game.title}, ${count(entries.length, "move")}`);
  yield show(match, []);
  for (const entry of entries) {
    const before = match;
    match = orThrow(applyEntry(game, before, entry));
    const described = describeEntry(game, before, match, viewer);
    yield styled("bold", heading(game, before, entry));
    yield show(match, described === undefined ? [] : [described]);
  }
  if (game.status(match.state).outcomes === undefined) yield "The match is not over yet.";
}

function heading<T extends GameTypes>(game: Game<T>, before: Match<T>, entry: Entry<T>): string {
  const { seat, version } = entry;
  const typed =
    entry.type === "undo"
      ? "undo"
      : textOf(game).format(entry.move, game.view(before.state, seat), seat);
  return `Move ${version}${before.header.seats > 1 ? `, seat ${seat}` : ""}: ${typed}`;
}
