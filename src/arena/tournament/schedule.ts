import { grouped } from "../../base/phrases.js";
import { type Seed, seededRandom } from "../../base/random.js";
import { choices, map, range, take } from "../../base/sequences.js";

const MOST_PAIRINGS = 10_000;

/** One deal, which is played as many times as there are seats. */
export interface ScheduledRound {
  readonly index: number;
  /** The player in each seat of its first game. For each further game, all move up one seat. */
  readonly lineup: readonly number[];
}

export interface Schedule {
  readonly rounds: number;
  at(index: number): ScheduledRound;
}

interface ScheduleSettings {
  readonly players: number;
  readonly seats: number;
  /** For each pairing. It is rounded up to whole rounds. */
  readonly games: number;
  readonly gauntlet: boolean;
  readonly seed: Seed;
}

/** Pairings take turns, so that a tournament that is stopped early is still even. */
export function scheduleOf({ players, seats, games, gauntlet, seed }: ScheduleSettings): Schedule {
  const size = Math.min(players, seats);
  const all = gauntlet
    ? map(choices(range(players).slice(1), size - 1), (others) => [0, ...others])
    : choices(range(players), size);
  const pairings = take(all, MOST_PAIRINGS + 1);
  if (pairings.length > MOST_PAIRINGS) {
    throw new RangeError(
      `${players} players make more than ${grouped(MOST_PAIRINGS)} pairings in ${seats} seats. Enter fewer.`,
    );
  }
  return {
    rounds: pairings.length * Math.ceil(games / seats),
    at(index) {
      const pairing = pairings[index % pairings.length]!;
      // With more seats than players, the spare seats go to each in turn.
      const turn = Math.floor(index / pairings.length);
      const seated = range(seats).map((seat) => pairing[(seat + turn) % size]!);
      // Within a round everyone keeps the same neighbours, so the order is shuffled for each round.
      return { index, lineup: seededRandom(seed, index, "lineup").shuffle(seated) };
    },
  };
}
