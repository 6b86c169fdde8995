import { fingerprint } from "../base/json.js";
import { hasNoSecrets } from "../core/capabilities/capabilities.js";
import type { Game } from "../core/game.js";
import { type Match, openMatch, resignationOf, statusOf } from "../core/match/match.js";
import type { Review, ReviewedMove } from "../core/review.js";
import type { Seat } from "../core/vocabulary.js";
import { changesOf, type MatchRecord } from "../record/record.js";
import { timeoutsOf } from "../record/timeouts.js";

/** A move that is to be judged, with all that its player could see. */
export interface PlayedMove extends Pick<
  ReviewedMove,
  "version" | "number" | "undone" | "seat" | "move"
> {
  readonly view: unknown;
  /** The view when its turn began, if another seat has since made a hidden move at the same time. */
  readonly earlierView?: unknown;
  /** The clock made it, for a seat whose time had run out. */
  readonly isTimeout: boolean;
  /** It won a game for one that has secrets. */
  readonly winsBlind: boolean;
  /** Moves with the same key are judged alike. */
  readonly key: string;
}

/** All of a review that needs no judging. */
export interface ReviewPlan {
  readonly summary: Omit<Review, "moves">;
  readonly length: number;
  /** In order. Each is made when it is asked for, since all the views at once can fill the memory. */
  readonly moves: Iterable<PlayedMove>;
}

/** Whether one seat's moves, and the better ones that it had, could tell another seat a secret. */
export function hasLiveSecrets(game: Game, match: Match): boolean {
  return (
    !hasNoSecrets(game) && match.header.seats > 1 && statusOf(game, match).outcomes === undefined
  );
}

/** Finds the moves to review: those of `seat` if there is one, and after the version `after`. */
export function planReview(
  game: Game,
  record: MatchRecord,
  { seat: only, after = 0 }: { readonly seat?: Seat; readonly after?: number } = {},
): ReviewPlan {
  const { header } = record;
  const { end, own, standing } = survey(game, record);
  const { outcomes, scores } = statusOf(game, end);
  const isSecret = hasLiveSecrets(game, end);
  const wanted = new Set(
    own
      .filter(({ seat }) => (only === undefined ? !isSecret : seat === only))
      .map(({ version }) => version)
      .filter((version) => version > after),
  );
  const timeouts = timeoutsOf(header);
  const isWonBlind = header.seats === 1 && !hasNoSecrets(game) && outcomes?.[0] === "won";

  function* moves(): Iterable<PlayedMove> {
    // Where the turn began, for each seat that is still to move although another has moved.
    let waiting = new Map<Seat, Match>();
    for (const [before, { entry, moveCount: number }] of changesOf(game, record)) {
      const began = entry && waiting.get(entry.seat);
      if (!hasNoSecrets(game)) {
        const others = statusOf(game, before).toMove?.filter((seat) => seat !== entry?.seat);
        const earlier = waiting;
        waiting = new Map(others?.map((seat) => [seat, earlier.get(seat) ?? before]));
      }
      if (entry?.type !== "move" || !wanted.has(entry.version)) continue;
      const { version, seat, move } = entry;
      const view = game.view(before.state, seat);
      const earlierView = began && game.view(began.state, seat);
      const isTimeout = timeouts.has(version);
      const winsBlind = isWonBlind && version === end.version;
      const key = fingerprint([seat, view, earlierView, move, isTimeout, winsBlind]);
      const undone = standing.has(version) ? undefined : true;
      yield { version, number, undone, seat, move, view, earlierView, isTimeout, winsBlind, key };
    }
  }

  const summary = {
    game: game.name,
    seats: header.seats,
    outcomes,
    ...(scores && { scores }),
    ...(isSecret && { withheld: whyWithheld(only) }),
  };
  return { summary, length: wanted.size, moves: moves() };
}

/** What only the whole match can tell. */
interface Survey {
  readonly end: Match;
  /** The moves, but for those that a bot made for a seat that had left. */
  readonly own: readonly { readonly version: number; readonly seat: Seat }[];
  /** The versions of the moves that were never taken back. */
  readonly standing: ReadonlySet<number>;
}

function survey(game: Game, record: MatchRecord): Survey {
  const own = [];
  const standing: number[] = [];
  let end = openMatch(game, record.header);
  for ([, end] of changesOf(game, record)) {
    const { entry, version, moveCount = 0 } = end;
    if (entry?.type === "undo") standing.length = moveCount;
    if (entry?.type !== "move") continue;
    standing.push(version);
    if (!resignationOf(end, entry.seat)) own.push(entry);
  }
  return { end, own, standing: new Set(standing) };
}

function whyWithheld(only: Seat | undefined): string {
  const shown =
    only === undefined ? "no move is shown" : `only the moves of seat ${only} are shown`;
  return `The match is not over, and a review could tell what a seat is hiding, so ${shown}.`;
}
