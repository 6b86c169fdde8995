import { fingerprint } from "../base/json.js";
import { type Styled, styled } from "../base/styled.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import type { Game } from "../core/game.js";
import { latestEntry, type Match, statusOf } from "../core/match/match.js";
import { seenEvents } from "../core/shown/seen.js";
import type { GameTypes, Seat, Viewer } from "../core/vocabulary.js";
import { type Console, say } from "./console.js";
import { lastScreen } from "./ending.js";
import { describeEntry } from "./narration.js";
import { entryScreen, positionScreen } from "./replay.js";

/** Whoever is at the screen: it keeps what they have yet to be told, and what they must not see. */
export interface Audience<T extends GameTypes> {
  witness(before: Match<T>, after: Match<T>): void;
  /** Brings a seat's person to the screen, and gives their news, or `undefined` if they leave. */
  callTo(seat: Seat, match: Match<T>): Promise<readonly Styled[] | undefined>;
  conclude(match: Match<T>): void;
}

/** Those who watch bots play. They see it as they would a replay. */
export function onlookers<T extends GameTypes>(
  game: Game<T>,
  start: Match<T>,
  console: Console,
): Audience<T> {
  const viewer = start.header.seats === 1 ? 0 : "spectator";
  say(console, [styled("bold", game.title), "\n", positionScreen(game, start, viewer, [])]);
  return {
    witness: (before, after) => say(console, entryScreen(game, before, after, viewer, false)),
    callTo: () => Promise.resolve([]),
    conclude() {},
  };
}

/** One person, or several who take turns at one screen. */
export function people<T extends GameTypes>(
  game: Game<T>,
  seats: readonly Seat[],
  opening: Styled,
  console: Console,
): Audience<T> {
  const [first] = seats;
  const isShared = seats.length > 1;
  // The end is shown to all at once, so it is told as to a spectator.
  const viewers: Viewer[] = isShared ? [...seats, "spectator"] : [...seats];
  const news = new Map(viewers.map((viewer): [Viewer, Styled[]] => [viewer, []]));
  let unread: Styled[] = [opening];
  /** Whether a move was made while others were to move too, or had events that not all may see. */
  let wasSealed = false;
  let atScreen: Seat | undefined;

  function mustHandOver(seat: Seat, { state }: Match<T>): boolean {
    if (!isShared || seat === atScreen) return false;
    const seen = (viewer: Seat): string => fingerprint(game.view(state, viewer));
    return (
      game.disguise !== undefined || wasSealed || seats.some((other) => seen(other) !== seen(seat))
    );
  }

  async function handOver(seat: Seat): Promise<boolean> {
    // Where the screen cannot be cleared there is nothing to hide, and a script need not press Enter.
    if (console.clear === undefined) return true;
    if (atScreen !== undefined) console.clear();
    for (const item of unread.splice(0)) say(console, [item, "\n"]);
    const line = await console.readLine(`Hand over to seat ${seat}, and press Enter. `);
    return line !== undefined && line.trim().toLowerCase() !== "quit";
  }

  return {
    witness(before, after) {
      wasSealed ||= !hasNoSecrets(game) && (statusOf(game, before).toMove?.length ?? 0) > 1;
      const seen = (seat: Seat): string => fingerprint(seenEvents(game, latestEntry(after)!, seat));
      wasSealed ||= isShared && seats.some((seat) => seen(seat) !== seen(first!));
      for (const [viewer, items] of news) {
        const described = describeEntry(game, before, after, viewer);
        if (described !== undefined) items.push(described);
      }
    },

    async callTo(seat, match) {
      const isPrivate = mustHandOver(seat, match);
      if (isPrivate && !(await handOver(seat))) return undefined;
      const told = [...unread, ...news.get(seat)!];
      const isPublic = !isPrivate && seat !== atScreen;
      for (const [viewer, items] of news)
        if (isPublic || viewer === seat || viewer === "spectator") items.length = 0;
      unread = [];
      wasSealed = false;
      atScreen = seat;
      return isShared ? [...told, styled("bold", `Seat ${seat} to move.`)] : told;
    },

    conclude(match) {
      const viewer = isShared ? "spectator" : first!;
      say(console, lastScreen(game, match, viewer, [...unread, ...news.get(viewer)!]));
    },
  };
}
