import { grouped, listOf } from "../base/phrases.js";
import { lines, type Styled, styled } from "../base/styled.js";
import type { Game } from "../core/game.js";
import { latestEntry, type Match, resignationOf, statusOf } from "../core/match/match.js";
import { loneScore } from "../core/match/scores.js";
import { fitsOwnEnding, viewOf } from "../core/shown/seen.js";
import type { GameTypes, Outcome, Status, Viewer } from "../core/vocabulary.js";
import { screen, textOf } from "./narration.js";

/** The last screen of a match that is over. `news` is what the viewer has not been told yet. */
export function lastScreen<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
  news: readonly Styled[],
): Styled {
  if (ownEnding(game, match, viewer) === undefined) {
    const position = textOf(game).render(viewOf(game, match, viewer), viewer);
    return [screen(news, position), "\n", resultOf(game, match, viewer)];
  }
  // A game's own ending is the whole screen, but it cannot know that somebody resigned.
  const resigned = latestEntry(match)?.type === "resign" ? news.at(-1) : undefined;
  return lines([resigned, resultOf(game, match, viewer)]);
}

/** How a match that is over has ended, in the game's own words if it has any, and then the scores. */
export function resultOf<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
): Styled {
  if (match.resignations?.at(-1)?.cause === "called-off") return verdict([], viewer);
  const status = statusOf(game, match);
  const told = loneScore(status) === undefined ? verdict(status.outcomes!, viewer) : undefined;
  return lines([ownEnding(game, match, viewer) ?? told, scoreLine(status, match)]);
}

function ownEnding<T extends GameTypes>(
  game: Game<T>,
  match: Match<T>,
  viewer: Viewer,
): Styled | undefined {
  if (!fitsOwnEnding(game, match)) return undefined;
  return game.text?.ending?.(viewOf(game, match, viewer), statusOf(game, match).outcomes!, viewer);
}

function verdict(outcomes: readonly Outcome[], viewer: Viewer): Styled {
  const winners = outcomes.flatMap((outcome, seat) => (outcome === "won" ? [String(seat)] : []));
  const own = viewer === "spectator" ? undefined : outcomes[viewer];
  if (own === "won") return styled("bold", "You won.");
  const others = `${winners.length === 1 ? "Seat" : "Seats"} ${listOf(winners, "and")} won.`;
  if (own === "lost")
    return styled("bold", winners.length > 0 ? `You lost. ${others}` : "You lost.");
  if (winners.length > 0) return styled("bold", others);
  return styled("bold", outcomes.includes("draw") ? "It is a draw." : "Nobody won.");
}

function scoreLine<T extends GameTypes>({ scores }: Status, match: Match<T>): Styled | undefined {
  if (scores === undefined) return undefined;
  if (scores.length === 1) return styled("bold", `You scored ${grouped(scores[0]!)}.`);
  const each = scores.map(
    (score, seat) =>
      `${grouped(score)} for seat ${seat}${resignationOf(match, seat) ? " (which left)" : ""}`,
  );
  return `Scores: ${listOf(each, "and")}.`;
}
