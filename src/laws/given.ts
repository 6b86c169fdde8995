import { deepStrictEqual } from "node:assert";
import type { Seed } from "../base/random.js";
import { ok, orThrow, type Result } from "../base/result.js";
import type { Game } from "../core/game.js";
import { applyMove, evolved } from "../core/match/apply.js";
import { matchFromSetup, startMatch } from "../core/match/match.js";
import type { Rejection } from "../core/rejection.js";
import type { GameTypes, Seat } from "../core/vocabulary.js";

/** A position under test. */
export interface Given<T extends GameTypes> {
  readonly state: T["state"];
  /** What a move causes there. By default it is made by the first seat to move, with seed 0. */
  when(
    move: T["move"],
    by?: { readonly seat?: Seat; readonly seed?: Seed },
  ): Result<readonly T["event"][], Rejection>;
}

/** The position that these options, dealt with seed 0, and then these events lead to. */
export function given<T extends GameTypes>(
  game: Game<T>,
  options: NoInfer<T["input"]>,
  ...events: readonly NoInfer<T["event"]>[]
): Given<T> {
  return givenSetup(game, orThrow(startMatch(game, options, { seed: 0 })).header, ...events);
}

/** The position that these events lead to from a certain deal, such as one that came up in play. */
export function givenSetup<T extends GameTypes>(
  game: Game<T>,
  { seats, setup }: { readonly seats: number; readonly setup: NoInfer<T["setup"]> },
  ...events: readonly NoInfer<T["event"]>[]
): Given<T> {
  const start = matchFromSetup(game, seats, setup);
  const state = evolved(game, start.state, events);
  return {
    state,
    when(move, { seat = game.status(state).toMove?.[0] ?? 0, seed = 0 } = {}) {
      const next = applyMove(
        game,
        { ...start, header: { ...start.header, seed: String(seed) }, state },
        seat,
        move,
      );
      return next.ok ? ok(next.value.entry?.type === "move" ? next.value.entry.events : []) : next;
    },
  };
}

/** Throws unless the result is exactly these events, in this order and in every field. */
export function shouldSucceedWith<Event>(
  result: Result<readonly Event[], unknown>,
  ...events: readonly NoInfer<Event>[]
): void {
  deepStrictEqual(result, { ok: true, value: events });
}

/** Throws unless the result is exactly this error, in every field. */
export function shouldFailWith<Error>(result: Result<unknown, Error>, error: NoInfer<Error>): void {
  deepStrictEqual(result, { ok: false, error });
}
