import { firstDifference } from "../base/difference.js";
import { seededRandom, systemRandom, watched } from "../base/random.js";
import { range, take } from "../base/sequences.js";
import type { Game } from "../core/game.js";
import { applyMove } from "../core/match/apply.js";
import { startMatch, statusOf } from "../core/match/match.js";
import { dealt } from "../core/rule-results.js";
import type { GameTypes } from "../core/vocabulary.js";

/** What a game throws when it needs more than protocol 1 can carry. */
export class BeyondProtocol1 extends Error {
  readonly reason: string;

  constructor(game: string, reason: string) {
    super(`Protocol 1 does not cover ${game}: ${reason}.`);
    this.reason = reason;
  }
}

/**
 * The game `withinProtocol1`, after trial matches that make it throw at once where they can: a few
 * of `input`, and one of each of the `others`.
 */
export function protocolGame<T extends GameTypes>(
  game: Game<T>,
  input: unknown = {},
  others: readonly unknown[] = [],
): Game<T> {
  const guarded = withinProtocol1(game);
  for (const seed of range(3)) playBriefly(guarded, input, seed);
  for (const other of others) playBriefly(guarded, other, 0);
  return guarded;
}

/** Wraps a game so that it throws, with the reason, on anything that protocol 1 does not cover. */
export function withinProtocol1<T extends GameTypes>(game: Game<T>): Game<T> {
  function refuse(reason: string): never {
    throw new BeyondProtocol1(game.name, reason);
  }
  const noChance = watched(systemRandom, () => refuse("it has chance in mid-game"));
  return {
    ...game,
    undo: false,
    deal(options, random) {
      const setup = dealt(game.deal(options, random));
      if (!setup.ok) return setup;
      if (game.seats(options) !== 1)
        refuse(`it has ${game.seats(options)} seats with these options, and not one`);
      if (dealsItself(game, setup.value)) return setup;
      return refuse("what it deals is more than its options completed, so start cannot carry it");
    },
    decide: (state, move, { seat }) => game.decide(state, move, { seat, random: noChance }),
  };
}

/** Whether a setup is its options completed: taken as options, it is dealt again with no draw. */
export function dealsItself(game: Game, setup: unknown): boolean {
  const asOptions = game.options.safeParse(setup);
  let hasDrawn = false;
  const random = watched(systemRandom, () => void (hasDrawn = true));
  const again = asOptions.success ? game.deal(asOptions.data, random) : undefined;
  return !hasDrawn && again?.ok === true && firstDifference(setup, again.value) === undefined;
}

function playBriefly(game: Game, input: unknown, seed: number): void {
  const random = seededRandom(seed);
  let match = startMatch(game, input, { seed });
  while (match.ok && match.value.version < 20 && statusOf(game, match.value).toMove) {
    const moves = take(game.moves(game.view(match.value.state, 0), 0), 20);
    if (moves.length === 0) return;
    match = applyMove(game, match.value, 0, random.pick(moves));
  }
}
