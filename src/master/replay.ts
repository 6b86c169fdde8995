import { count } from "../base/phrases.js";
import { type Styled, styled } from "../base/styled.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import type { Game } from "../core/game.js";
import { latestEntry, type Match, openMatch, statusOf } from "../core/match/match.js";
import { viewOf } from "../core/shown/seen.js";
import type { GameTypes, Viewer } from "../core/vocabulary.js";
import { changesOf, type MatchRecord } from "../record/record.js";
import { resultOf } from "./ending.js";
import { describeEntry, screen, textOf, typedMove } from "./narration.js";

/** A match move by move, a screen at a time, through one viewer's eyes. */
export function* replayScreens<T extends GameTypes>(
  game: Game<T>,
  record: MatchRecord<T>,
  viewer: Viewer,
): Iterable<Styled> {
  const first = openMatch(game, record.header);
  let last = first;
  for (const [, after] of changesOf(game, record)) last = after;
  const isOver = statusOf(game, last).outcomes !== undefined;
  yield styled("bold", `${game.title}, ${count(record.entries.length, "move")}`);
  yield positionScreen(game, first, viewer, []);
  for (const [before, after] of changesOf(game, record))
    yield entryScreen(game, before, after, viewer, isOver);
  if (!isOver) yield "The match is not over yet.";
}

/** An entry, what it did, and the position after it. A move may be a secret until the match is over. */
export function entryScreen<T extends GameTypes>(
  game: Game<T>,
  before: Match<T>,
  after: Match<T>,
  viewer: Viewer,
  isOver: boolean,
): Styled {
  const entry = latestEntry(after)!;
  const mover = before.header.seats > 1 ? `, seat ${entry.seat}` : "";
  const isSecret = !isOver && !hasNoSecrets(game) && entry.seat !== viewer;
  const isTyped = entry.type === "resign" ? entry.cause === undefined : !isSecret;
  const heading = `Move ${entry.version}${mover}${isTyped ? `: ${typedMove(game, before, entry)}` : ""}`;
  const described =
    game.text?.describe || entry.type !== "move"
      ? describeEntry(game, before, after, viewer)
      : undefined;
  return [
    styled("bold", heading),
    "\n",
    positionScreen(game, after, viewer, described === undefined ? [] : [described]),
  ];
}

export function positionScreen<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
  news: readonly Styled[],
): Styled {
  const position = textOf(game).render(viewOf(game, match, viewer), viewer);
  // Changed rules may end a match at a version after which it went on.
  const wentOn = match.version < (match.header.ending?.version ?? 0);
  const isOver = statusOf(game, match).outcomes !== undefined && !wentOn;
  return [screen(news, position), isOver ? ["\n", resultOf(game, match, viewer)] : ""];
}
