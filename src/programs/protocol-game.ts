import { firstDifference } from "../base/difference.js";
import { type Random, seededRandom, systemRandom, watched } from "../base/random.js";
import { range, take } from "../base/sequences.js";
import { applyMove } from "../core/apply.js";
import type { Game } from "../core/game.js";
import { startMatch, statusOf } from "../core/match.js";
import { dealt } from "../core/rule-results.js";
import type { GameTypes } from "../core/vocabulary.js";
import { PROTOCOL } from "./protocol.js";

/**
 * Wraps a game so that it throws, with the reason, on anything that the line protocol does not
 * cover. It throws at once if a few trial matches of `input` show that, or else when a real match
 * does.
 */
export function protocolGame<T extends GameTypes>(game: Game<T>, input: unknown = {}): Game<T> {
  function refuse(reason: string): never {
    throw new Error(`Protocol ${PROTOCOL} does not cover ${game.name}: ${reason}.`);
  }
  const without = (reason: string): Random => watched(systemRandom, () => refuse(reason));
  const incomplete = "what it deals is more than its options completed, so start cannot carry it";
  const [noSecrets, noChance] = [without(incomplete), without("it has chance in mid-game")];

  const guarded: Game<T> = {
    ...game,
    undo: false,
    deal(options, random) {
      const setup = dealt(game.deal(options, random));
      if (!setup.ok) return setup;
      if (game.seats(options) !== 1)
        refuse(`it has ${game.seats(options)} seats with these options, and not one`);
      const asOptions = game.options.safeParse(setup.value);
      const again = asOptions.success ? game.deal(asOptions.data, noSecrets) : undefined;
      const isSame = again?.ok === true && firstDifference(setup.value, again.value) === undefined;
      return isSame ? setup : refuse(incomplete);
    },
    decide: (state, move, { seat }) => game.decide(state, move, { seat, random: noChance }),
  };
  for (const seed of range(3)) playBriefly(guarded, input, seed);
  return guarded;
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
