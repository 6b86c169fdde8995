import type { Game } from "../core/game.js";
import { applyMove, applyUndo } from "../core/match/apply.js";
import { type Entry, type Match, statusOf } from "../core/match/match.js";
import type { Rejection } from "../core/rejection.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";
import type { Effect, Kind } from "./kind.js";
import { again, finish, type MonadGame, type Round } from "./monad-game.js";

/** What the master shows the seat that is to move. */
export interface Prompt<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly view: T["view"];
  /** Why the last reply was refused. */
  readonly rejected?: Rejection;
  /** What the last reply added to the match. It is for the host to store, and may hold secrets. */
  readonly entry?: Entry<T>;
}

/** What a player can answer. */
export type Reply<T extends GameTypes = GameTypes> =
  | { readonly type: "move"; readonly move: T["move"] }
  | { readonly type: "undo" }
  | { readonly type: "quit" };

/** Plays a match until it is over or a player quits, in any effect, and gives the match then. */
export type GameMaster<T extends GameTypes = GameTypes> = <F extends Effect>(
  m: MonadGame<F, Prompt<T>, Reply<T>>,
  match: Match<T>,
) => Kind<F, Match<T>>;

/** The master of any game. Seats that may move at once are asked in the order `status` gives. */
export function gameMaster<T extends GameTypes>(game: Game<T>): GameMaster<T> {
  return masterShowing(game, (prompt) => prompt);
}

interface Progress<T extends GameTypes> extends Pick<Prompt<T>, "rejected" | "entry"> {
  readonly match: Match<T>;
}

/** `gameMaster`, for a host that needs more of the match than one seat's prompt. */
export function masterShowing<T extends GameTypes, Shown>(
  game: Game<T>,
  show: (prompt: Prompt<T>, match: Match<T>) => Shown,
): <F extends Effect>(m: MonadGame<F, Shown, Reply<T>>, match: Match<T>) => Kind<F, Match<T>> {
  type Next = Round<Progress<T>, Match<T>>;

  function answer(match: Match<T>, seat: Seat, reply: Reply<T>): Next {
    if (reply.type === "quit") return finish(match);
    const next =
      reply.type === "undo"
        ? applyUndo(game, match, seat)
        : applyMove(game, match, seat, reply.move);
    return next.ok
      ? again({ match: next.value, entry: next.value.entry })
      : again({ match, rejected: next.error });
  }

  return (m, initial) =>
    m.loop<Progress<T>, Match<T>>({ match: initial }, ({ match, rejected, entry }) => {
      const { toMove } = statusOf(game, match);
      if (toMove === undefined) return m.pure<Next>(finish(match));
      const seat = toMove[0];
      if (seat === undefined) throw new Error(`${game.name} is not over, but nobody is to move.`);
      const shown = show({ seat, view: game.view(match.state, seat), rejected, entry }, match);
      return m.map<Reply<T>, Next>(m.gmAction(shown), (reply) => answer(match, seat, reply));
    });
}
